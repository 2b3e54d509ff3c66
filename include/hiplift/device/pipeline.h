// The primitives of cuda_pipeline.h. A copy is done when it returns, so none is left to wait for.
#ifndef HIPLIFT_DEVICE_PIPELINE_H
#define HIPLIFT_DEVICE_PIPELINE_H
#ifdef __HIP__
#include <hiplift/numeric/base.h>
#include <stddef.h>

extern "C++" {
// `size` is 4, 8 or 16, and both pointers are aligned to it. The last `zeros` bytes are not read.
HIPLIFT_ON_DEVICE void __pipeline_memcpy_async(void *to, const void *from, size_t size,
                                               size_t zeros = 0) HIPLIFT_RANK {
  __builtin_memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4),
                   size - zeros);
  __builtin_memset(static_cast<char *>(to) + size - zeros, 0, zeros);
}
HIPLIFT_ON_DEVICE void __pipeline_commit() HIPLIFT_RANK {}
HIPLIFT_ON_DEVICE void __pipeline_wait_prior(size_t /*batches*/) HIPLIFT_RANK {}
}

#endif
#endif
