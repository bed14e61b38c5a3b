//! A table as Parquet, with its text exactly as the articles have it.

use std::io::{self, Write};
use std::ops::Range;

use parquet::basic::Compression;
use parquet::data_type::{BoolType, ByteArray, ByteArrayType, DataType, Int64Type};
use parquet::errors::Result;
use parquet::file::properties::WriterProperties;
use parquet::file::writer::{SerializedColumnWriter, SerializedFileWriter};
use parquet::schema::parser::parse_message_type;

use super::sheet::{ColumnValues, ExportColumn, Sheet};

const ROWS_PER_GROUP: usize = 65_536;

pub(super) fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    out.write_all(&encode(sheet).map_err(io::Error::other)?)
}

fn encode(sheet: &Sheet) -> Result<Vec<u8>> {
    let fields: String = sheet.columns.iter().map(field).collect();
    let schema = parse_message_type(&format!("message firsthand {{ {fields} }}"))?;
    let properties = WriterProperties::builder().set_compression(Compression::SNAPPY).build();
    let mut file = SerializedFileWriter::new(Vec::new(), schema.into(), properties.into())?;
    for first in (0..sheet.rows).step_by(ROWS_PER_GROUP) {
        let mut group = file.next_row_group()?;
        for column in &sheet.columns {
            if let Some(writer) = group.next_column()? {
                write_column(writer, &column.values, first..sheet.rows.min(first + ROWS_PER_GROUP))?;
            }
        }
        group.close()?;
    }
    file.into_inner()
}

fn field(column: &ExportColumn) -> String {
    match column.values {
        ColumnValues::Text(_) => format!("optional binary {} (STRING);", column.name),
        ColumnValues::Count(_) => format!("optional int64 {};", column.name),
        ColumnValues::Flag(_) => format!("optional boolean {};", column.name),
    }
}

fn write_column(writer: SerializedColumnWriter, values: &ColumnValues, rows: Range<usize>) -> Result<()> {
    match values {
        ColumnValues::Text(texts) => {
            write_values::<ByteArrayType>(writer, texts[rows].iter().map(|text| text.as_deref().map(ByteArray::from)))
        }
        ColumnValues::Count(counts) => {
            write_values::<Int64Type>(writer, counts[rows].iter().map(|count| count.map(|count| count as i64)))
        }
        ColumnValues::Flag(flags) => write_values::<BoolType>(writer, flags[rows].iter().copied().map(Some)),
    }
}

fn write_values<T: DataType>(
    mut writer: SerializedColumnWriter,
    values: impl Iterator<Item = Option<T::T>>,
) -> Result<()> {
    let values: Vec<Option<T::T>> = values.collect();
    let is_present: Vec<i16> = values.iter().map(|value| value.is_some().into()).collect();
    let present: Vec<T::T> = values.into_iter().flatten().collect();
    writer.typed::<T>().write_batch(&present, Some(&is_present), None)?;
    writer.close()
}
