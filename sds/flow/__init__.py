"""The flow controller: a pure function from a state and an event to the next state and actions."""
