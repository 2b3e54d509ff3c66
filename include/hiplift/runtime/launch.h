// Launches with attributes. HIP fails one that has any attribute and is not cooperative.
#ifndef HIPLIFT_RUNTIME_LAUNCH_H
#define HIPLIFT_RUNTIME_LAUNCH_H

#include <hiplift/runtime/api.h>

// CUDA's numbers, which HIP leaves unused.
#define hipliftLaunchAttributeIgnore ((hipLaunchAttributeID)0)
#define hipliftLaunchAttributeProgrammaticStreamSerialization ((hipLaunchAttributeID)6)

// Leaves only the attribute that asks for a cooperative launch, if any. The others tune caches and
// scheduling, or allow an overlap with the kernel before, which CUDA does not promise either.
static inline void hipliftDropLaunchHints(hipLaunchAttribute **attributes, unsigned *count) {
  for (unsigned i = 0; i < *count; i++) {
    hipLaunchAttribute *attribute = *attributes + i;
    if (attribute->id == hipLaunchAttributeCooperative && attribute->val.cooperative) {
      *attributes = attribute;
      *count = 1;
      return;
    }
  }
  *count = 0;
}

static inline hipError_t hipliftLaunchKernelExC(const hipLaunchConfig_t *config, const void *kernel,
                                                void **arguments) {
  if (!config)
    return hipLaunchKernelExC(config, kernel, arguments);
  hipLaunchConfig_t plain = *config;
  hipliftDropLaunchHints(&plain.attrs, &plain.numAttrs);
  return hipLaunchKernelExC(&plain, kernel, arguments);
}

static inline hipError_t hipliftDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG *config,
                                                  hipFunction_t kernel, void **arguments,
                                                  void **extra) {
  if (!config)
    return hipDrvLaunchKernelEx(config, kernel, arguments, extra);
  HIP_LAUNCH_CONFIG plain = *config;
  hipliftDropLaunchHints(&plain.attrs, &plain.numAttrs);
  return hipDrvLaunchKernelEx(&plain, kernel, arguments, extra);
}

#ifdef __cplusplus
extern "C++" {
template <class... Parameters, class... Arguments>
static inline hipError_t hipliftLaunchKernelEx(const hipLaunchConfig_t *config,
                                               void (*kernel)(Parameters...),
                                               Arguments &&...arguments) {
  return [&](Parameters... converted) {
    void *addresses[] = {(void *)&converted..., nullptr};
    return hipliftLaunchKernelExC(config, (const void *)kernel, addresses);
  }(static_cast<Arguments &&>(arguments)...);
}

#ifdef __HIP__
// A kernel starts only when the one before it has ended, so there is nothing to wait for or signal.
inline __attribute__((device)) void hipliftGridDependencySynchronize() {}
inline __attribute__((device)) void hipliftTriggerProgrammaticLaunchCompletion() {}
#endif
}
#endif

#endif
