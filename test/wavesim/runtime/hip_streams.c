// HIP's streams and events. All work is done when it is queued, so there is never any to wait for.
#include "wavesim.h"

#include <stdlib.h>
#include <time.h>

struct ihipEvent_t {
  struct timespec time;
};

hipError_t hipDeviceSynchronize(void) { return hipSuccess; }
hipError_t hipStreamSynchronize(hipStream_t stream) { return hipSuccess; }
hipError_t hipStreamQuery(hipStream_t stream) { return hipSuccess; }
hipError_t hipStreamWaitEvent(hipStream_t s, hipEvent_t e, unsigned flags) { return hipSuccess; }
hipError_t hipEventSynchronize(hipEvent_t event) { return hipSuccess; }
hipError_t hipEventQuery(hipEvent_t event) { return hipSuccess; }

hipError_t hipStreamCreate(hipStream_t *stream) { return hipMalloc((void **)stream, 1); }
hipError_t hipStreamCreateWithFlags(hipStream_t *s, unsigned flags) { return hipStreamCreate(s); }
hipError_t hipStreamDestroy(hipStream_t stream) { return hipFree(stream); }

hipError_t hipEventCreate(hipEvent_t *event) { return hipMalloc((void **)event, sizeof **event); }
hipError_t hipEventCreateWithFlags(hipEvent_t *e, unsigned flags) { return hipEventCreate(e); }
hipError_t hipEventDestroy(hipEvent_t event) { return hipFree(event); }

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  clock_gettime(CLOCK_MONOTONIC, &event->time);
  return hipSuccess;
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t end) {
  *milliseconds = (float)(end->time.tv_sec - start->time.tv_sec) * 1e3F +
                  (float)(end->time.tv_nsec - start->time.tv_nsec) / 1e6F;
  return hipSuccess;
}
