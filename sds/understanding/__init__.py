"""From a recogniser's hypotheses to call-types and attribute values."""
