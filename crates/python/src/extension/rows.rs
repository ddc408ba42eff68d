//! A table in Arrow's memory, lent to other libraries or copied into Python's own values.

use std::ops::Range;

use arrow_array::cast::AsArray;
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::types::{Float64Type, Int64Type};
use arrow_array::{Array, RecordBatch, RecordBatchIterator, StructArray};
use arrow_schema::{DataType, SchemaRef};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyCapsule, PyDict, PyList, PyString};
use verbarium_workbench::table::arrow::Collector;

type Values<'py> = Vec<Bound<'py, PyAny>>;

#[pyclass(frozen, module = "verbarium._native")]
pub struct Rows {
    schema: SchemaRef,
    batches: Vec<RecordBatch>,
    /// The number of rows up to the end of each batch.
    ends: Vec<usize>,
}

impl From<Collector> for Rows {
    fn from(collector: Collector) -> Self {
        let (schema, batches) = collector.into_batches();
        let ends = batches.iter().scan(0, |end, batch| {
            *end += batch.num_rows();
            Some(*end)
        });
        Self { schema, ends: ends.collect(), batches }
    }
}

#[pymethods]
impl Rows {
    fn __len__(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    fn columns(&self) -> Vec<&String> {
        self.schema.fields().iter().map(|field| field.name()).collect()
    }

    fn stream<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        let batches =
            RecordBatchIterator::new(self.batches.clone().into_iter().map(Ok), self.schema.clone());
        PyCapsule::new_with_value(
            py,
            FFI_ArrowArrayStream::new(Box::new(batches)),
            c"arrow_array_stream",
        )
    }

    fn rows<'py>(&self, py: Python<'py>, start: usize, stop: usize) -> PyResult<Values<'py>> {
        let mut rows = Vec::new();
        let first = self.ends.partition_point(|&end| end <= start);
        for (batch, &end) in self.batches.iter().zip(&self.ends).skip(first) {
            let begin = end - batch.num_rows();
            if begin >= stop {
                break;
            }
            let range = start.saturating_sub(begin)..stop.min(end) - begin;
            rows.extend(values(py, &StructArray::from(batch.clone()), range)?);
        }
        Ok(rows)
    }

    fn column<'py>(&self, py: Python<'py>, place: usize) -> PyResult<Values<'py>> {
        let mut column = Vec::with_capacity(self.__len__());
        for batch in &self.batches {
            column.extend(values(py, batch.column(place), 0..batch.num_rows())?);
        }
        Ok(column)
    }
}

/// Some of an array's values. Taking many at once spares looking up types and names for each.
fn values<'py>(py: Python<'py>, array: &dyn Array, range: Range<usize>) -> PyResult<Values<'py>> {
    let each = |value: &dyn Fn(usize) -> PyResult<Bound<'py, PyAny>>| {
        let or_none = |at| if array.is_null(at) { Ok(py.None().into_bound(py)) } else { value(at) };
        range.clone().map(or_none).collect()
    };
    match array.data_type() {
        DataType::Int64 => {
            each(&|at| array.as_primitive::<Int64Type>().value(at).into_bound_py_any(py))
        }
        DataType::Float64 => {
            each(&|at| array.as_primitive::<Float64Type>().value(at).into_bound_py_any(py))
        }
        DataType::Boolean => each(&|at| array.as_boolean().value(at).into_bound_py_any(py)),
        DataType::LargeList(_) => {
            let lists = array.as_list::<i64>();
            let offset = |at: usize| lists.value_offsets()[at] as usize;
            let first = offset(range.start);
            let items = values(py, lists.values(), first..offset(range.end))?;
            each(&|at| {
                Ok(PyList::new(py, &items[offset(at) - first..offset(at + 1) - first])?.into_any())
            })
        }
        DataType::Struct(fields) => {
            let names = fields.iter().map(|field| PyString::intern(py, field.name()));
            let columns = names.zip(array.as_struct().columns());
            let columns = columns.map(|(name, part)| Ok((name, values(py, part, range.clone())?)));
            let columns = columns.collect::<PyResult<Vec<_>>>()?;
            each(&|at| {
                let dict = PyDict::new(py);
                columns
                    .iter()
                    .try_for_each(|(name, it)| dict.set_item(name, &it[at - range.start]))?;
                Ok(dict.into_any())
            })
        }
        _ => {
            let texts = array.as_string::<i64>();
            each(&|at| texts.value(at).into_bound_py_any(py))
        }
    }
}
