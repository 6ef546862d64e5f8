"""Pictures. `scenes` describes them as plain data; only `render` and `canvas` load matplotlib."""
