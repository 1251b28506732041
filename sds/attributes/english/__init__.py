"""To be deleted once `sds.call` takes `digit_runs` from `sds.languages.base`."""
