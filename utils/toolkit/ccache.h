// The drivers include this file when ccache runs them. ccache never trusts its record of a
// compile's headers if one of them mentions __TIME__, and so preprocesses each time.
