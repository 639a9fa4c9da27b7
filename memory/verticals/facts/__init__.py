"""Facts: values filed under canonical keys."""
