//! Workbooks. The text is the XML of a sheet, which is wrapped in an archive, since damage to the
//! archive itself gets no further than its checksums.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::written::{catalogue, roster};
use super::{Target, owned};

const BYTES_MAX: usize = 1 << 18;

const XLSX_SHEET: &str = r#"<worksheet><sheetData>
<row r="2"><c r="B2" t="inlineStr"><is><t>Name</t></is></c><c r="C2" t="str"><v>Body</v></c><c r="D2" t="str"><v>Notes</v></c></row>
<row r="3"><c r="B3" t="str"><v>Zoë "the Bold"</v></c><c r="C3"><v>2</v></c><c r="D3" s="1"><v>46000.5</v></c></row>
<row r="5"><c r="B5" t="str"><v>Bran</v></c><c r="E5" s="1"><v>0.02</v></c><c r="F5" t="b"><v>1</v></c></row>
</sheetData><mergeCells><mergeCell ref="C3:C5"/></mergeCells></worksheet>"#;
const ODS_SHEET: &str = concat!(
    r#"<office:spreadsheet><table:table table:name="Roster"><table:table-row>"#,
    r#"<table:table-cell office:value-type="string"><text:p>Name</text:p></table:table-cell>"#,
    r#"</table:table-row><table:table-row table:number-rows-repeated="2"><table:table-cell/>"#,
    r#"</table:table-row><table:table-row>"#,
    r#"<table:table-cell office:value-type="string"><text:p>Bran</text:p></table:table-cell>"#,
    r#"<table:table-cell office:value-type="time" office:time-value="PT00H30M00S"/>"#,
    r#"<table:table-cell office:value-type="date" office:date-value="2026-03-07T10:00:00"/>"#,
    r#"</table:table-row></table:table></office:spreadsheet>"#,
);

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in parts {
        archive.start_file(*name, stored).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xlsx(sheet: &str) -> Vec<u8> {
    archive(&[
        (
            "_rels/.rels",
            r#"<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#,
        ),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="Roster" r:id="r"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            r#"<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/1.xml"/></Relationships>"#,
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#,
        ),
        ("xl/worksheets/1.xml", sheet),
    ])
}

fn ods(sheet: &str) -> Vec<u8> {
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", sheet),
    ])
}

pub fn workbook() -> Target {
    let read = |text: &str| {
        let file = if text.starts_with("<office") {
            ods(text)
        } else {
            xlsx(text)
        };
        let Ok(sheets) = workbook::sheets(&file, BYTES_MAX) else {
            return false;
        };
        assert!(sheets.iter().map(|it| it.text.len()).sum::<usize>() <= 2 * BYTES_MAX);
        (catalogue().read)(&sheets[0].text);
        (roster().read)(&sheets[0].text)
    };
    Target {
        samples: || owned(&[XLSX_SHEET, ODS_SHEET]),
        read,
    }
}
