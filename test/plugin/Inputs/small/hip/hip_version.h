// Marks the folder as ROCm's.
#define SECOND_HEADER_WAS_READ
