//! A table in Arrow's memory, lent to other libraries or copied into Python's own values.

use arrow_array::cast::AsArray;
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::types::{Float64Type, Int64Type};
use arrow_array::{Array, RecordBatch, RecordBatchIterator, StructArray};
use arrow_schema::{DataType, SchemaRef};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyCapsule, PyDict, PyString};
use verbarium_workbench::table::arrow::Collector;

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

    fn row<'py>(&self, py: Python<'py>, place: usize) -> PyResult<Bound<'py, PyAny>> {
        let (batch, at) = self.find(place);
        let values = batch.columns().iter().map(|column| value(py, column, at));
        dict(py, self.schema.fields(), values)
    }

    fn column<'py>(&self, py: Python<'py>, place: usize) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let chunks = self.batches.iter().map(|batch| batch.column(place));
        chunks.flat_map(|chunk| (0..chunk.len()).map(move |at| value(py, chunk, at))).collect()
    }
}

impl Rows {
    fn find(&self, place: usize) -> (&RecordBatch, usize) {
        let at = self.ends.partition_point(|&end| end <= place);
        (&self.batches[at], place + self.batches[at].num_rows() - self.ends[at])
    }
}

fn value<'py>(py: Python<'py>, array: &dyn Array, at: usize) -> PyResult<Bound<'py, PyAny>> {
    match array.data_type() {
        _ if array.is_null(at) => Ok(py.None().into_bound(py)),
        DataType::Int64 => array.as_primitive::<Int64Type>().value(at).into_bound_py_any(py),
        DataType::Float64 => array.as_primitive::<Float64Type>().value(at).into_bound_py_any(py),
        DataType::Boolean => array.as_boolean().value(at).into_bound_py_any(py),
        DataType::LargeList(_) => {
            let items = array.as_list::<i64>().value(at);
            let items = (0..items.len()).map(|at| value(py, &items, at));
            items.collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        DataType::Struct(fields) => {
            let parts: &StructArray = array.as_struct();
            dict(py, fields, parts.columns().iter().map(|part| value(py, part, at)))
        }
        _ => array.as_string::<i64>().value(at).into_bound_py_any(py),
    }
}

fn dict<'py>(
    py: Python<'py>,
    fields: &arrow_schema::Fields,
    values: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
) -> PyResult<Bound<'py, PyAny>> {
    let dict = PyDict::new(py);
    for (field, value) in fields.iter().zip(values) {
        dict.set_item(PyString::intern(py, field.name()), value?)?;
    }
    Ok(dict.into_any())
}
