use super::*;

fn seconds(times: impl IntoIterator<Item = i64>) -> Vec<f64> {
    times.into_iter().map(|time| time as f64 / SECOND as f64).collect()
}

fn timeline(text: &str) -> Result<Timeline, LogError> {
    let log = Log::of(text).unwrap_or_else(|| panic!("{text:?} is not a log"));
    let Series::Interarrivals(column) = log.offered[0] else { panic!("{text:?} offers {:?}", log.offered) };
    log.times([column], true).map(|times| times.timeline())
}

fn interarrivals(text: &str) -> Vec<f64> {
    seconds(timeline(text).unwrap().interarrival_times())
}

#[test]
fn stamps_give_the_same_interarrival_times_however_they_are_written() {
    for text in [
        "09:41:00\n09:43:00\n09:48:00\n09:49:00",
        "9:41, 9:43, 9:48, 9:49",
        "9:41 9:43 9:48 9:49",
        "\u{feff}Heure\r\n9h41\r\n9 h 43\r\n9h48min00s\r\n9H49\r\n\r\n",
        "11:54 AM\n11:56 am\n12:01\u{202f}PM\n12:02 p.m.",
        "12:54\n12:56\n1:01\n1:02",
        "23:54\n23:56\n00:01\n00:02",
        "09:49\n09:48\n09:43\n09:41",
        "09:41:00\n09:48:00\n09:43:00\n09:49:00",
        "2026-02-28T23:54:00.500Z\n2026-02-28T23:56:00.500Z\n2026-03-01T00:01:00.500Z\n2026-03-01T00:02:00.500Z",
        "2026-03-04 09:41:00+01:00,2026-03-04 09:43:00+01:00,2026-03-04 09:48:00+01:00,2026-03-04 09:49:00+01:00",
        "03/04/2026 23:54\n03/04/2026 23:56\n04/04/2026 00:01\n04/04/2026 00:02",
        "4/3/26 11:54 PM\n4/3/26 11:56 PM\n4/4/26 12:01 AM\n4/4/26 12:02 AM",
        "Post office\nN°;Date;Heure\n1;04.03.2026;09:41\n2;;09:43\n3;;09:48\n4;;09:49",
        "id,name,\"time\"\n1,Ann,\"09:41\"\n2,Bo,\"09:43\"\n3,Cy,\"09:48\"\n4,Di,\"09:49\"",
    ] {
        assert_eq!(interarrivals(text), [120.0, 300.0, 60.0], "{text}");
    }
}

#[test]
fn a_night_is_no_interarrival_time_but_a_quiet_week_is() {
    let day = |date: &str| String::from_iter((0..6).map(|step| format!("{date}09:{}0\n", step)));
    assert_eq!(interarrivals(&(day("") + &day(""))), [600.0; 10]);
    assert_eq!(interarrivals(&(day("2026-03-06 ") + &day("2026-03-09 "))), [600.0; 10]);
    let failures = "2026-03-02 10:00\n2026-03-09 22:00\n2026-03-10 04:00";
    assert_eq!(interarrivals(failures), [7.5 * 86_400.0, 6.0 * 3600.0]);
    assert!(timeline("09:41:00\n09:48:00\n09:43:00\n09:49:00").unwrap().was_disordered);
    assert!(!timeline("09:49\n09:48\n09:43").unwrap().was_disordered);
}

#[test]
fn a_sheet_offers_its_arrivals_then_its_services() {
    let text = "n\tIn\tStart\tEnd\tItems\n1\t23:50\t23:50\t23:53\t4\n2\t23:51\t23:53\t\t9\n3\t23:55\t23:56\t23:58\t2\n\
                4\t23:56\t23:58\t23:59\t2\n5\t23:57\t23:59\t00:03\t7";
    let log = Log::of(text).unwrap();
    let differences = [(3, 2), (2, 1), (3, 1)].map(|(later, earlier)| Series::Difference(later, earlier));
    assert_eq!(log.offered[..5], [&[Series::Interarrivals(1)], &differences[..], &[Series::Numbers(4)]].concat());
    let lines = |starts: Vec<usize>| Vec::from_iter(starts.into_iter().map(|start| log.line_number(start)));
    let services = log.differences(3, 2).unwrap();
    assert_eq!((seconds(services.durations), lines(services.left_out)), (vec![180.0, 120.0, 60.0, 240.0], vec![3]));
    assert_eq!(log.numbers(4), Ok((vec![4.0, 9.0, 2.0, 2.0, 7.0], Vec::new())));
    assert_eq!(lines(log.differences(1, 2).unwrap().backwards), [3, 4, 5, 6]);
}

#[test]
fn columns_are_told_by_their_times_and_not_by_their_places() {
    let log = Log::of("End,Start,In\n9:03,9:00,9:00\n9:05,9:03,9:01\n9:09,9:07,9:07").unwrap();
    assert_eq!(log.offered[..2], [Series::Interarrivals(2), Series::Difference(0, 1)]);
}

#[test]
fn times_in_no_order_are_durations() {
    for (text, have_two_parts) in
        [("2:35\n0:48\n3:10\n1:02\n4:00", true), ("2min35\n0:48.0\n0:03:10\n1m02s\n4 min", false)]
    {
        let log = Log::of(text).unwrap();
        assert_eq!(
            (log.offered[0], log.times([0], false).unwrap().have_two_parts),
            (Series::Durations(0), have_two_parts)
        );
    }
}

#[test]
fn a_slip_is_refused_with_its_line() {
    for (text, line, slip) in [
        ("Time\n09:41\n09:61\n09:48\n09:50", 3, "09:61"),
        ("09:4l\n09:43\n09:48\n09:50", 1, "09:4l"),
        ("09:41\n09:43\n09::48\n09:50", 3, "09::48"),
        ("30/02/2026 09:41\n01/03/2026 09:43\n01/03/2026 09:48", 1, "30/02/2026"),
    ] {
        assert_eq!(timeline(text), Err(LogError::NotATime { line, text: slip.into() }));
    }
    assert_eq!(timeline("13/04/2026 09:41\n04/14/2026 09:43\n04/14/2026 09:44"), Err(LogError::MixedDates));
}

#[test]
fn plain_lists_are_neither_logs_nor_frequencies() {
    for text in ["1.5, 2, 7", "Times from 12:00\n1.5\n2\n7", "day,count\n1,4\n2,6", "[1] 2.5 3.5", "Length (1m)\n2\n3"]
    {
        assert!(Log::of(text).is_none() && frequency_table(text).is_none(), "{text}");
    }
    assert_eq!(frequency_table("Pannes;Effectif\n0;12\n1;7").unwrap().1.map(|heading| heading.index), [0, 1]);
}
