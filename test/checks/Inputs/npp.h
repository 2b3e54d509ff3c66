// A project's own header that is named like one of CUDA's.
