// `__host__ __device__` for a GPU compiler, and nothing for the others.
#ifndef HIPLIFT_HOST_DEVICE_H
#define HIPLIFT_HOST_DEVICE_H

#ifdef __HIP__
#define HIPLIFT_HOST_DEVICE __attribute__((host, device))
#else
#define HIPLIFT_HOST_DEVICE
#endif

#endif
