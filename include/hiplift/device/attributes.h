// CUDA's attributes that HIP lacks, or has only in a GPU compile.
#ifndef HIPLIFT_DEVICE_ATTRIBUTES_H
#define HIPLIFT_DEVICE_ATTRIBUTES_H

#ifndef __align__
#define __align__(n) __attribute__((aligned(n)))
#endif
#ifndef __builtin_align__
#define __builtin_align__(n) __attribute__((aligned(n)))
#endif

// These only tune nvcc's code. A count of NVIDIA's registers says nothing about AMD's.
#ifndef __grid_constant__
#define __grid_constant__
#endif
#ifndef __maxnreg__
#define __maxnreg__(count)
#endif
#ifndef __local_maxnreg__
#define __local_maxnreg__(count)
#endif
#ifndef __inline_hint__
#define __inline_hint__
#endif
#ifndef __nv_pure__
#define __nv_pure__
#endif

#endif
