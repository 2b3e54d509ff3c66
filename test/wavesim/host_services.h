// Replaces the functions of ROCm's device library that talk to the GPU's driver. The compiler links
// the real library for all the others.
#ifndef WAVESIM_HOST_SERVICES_H
#define WAVESIM_HOST_SERVICES_H

// Defines __ockl_NAME as a call to the runtime's sim_NAME.
#define WAVESIM_SERVICE(Result, name, parameters, arguments)                                       \
  extern "C" __attribute__((device)) Result sim_##name parameters;                                 \
  __attribute__((device)) Result wavesim_##name parameters __asm__("__ockl_" #name);               \
  __attribute__((device)) Result wavesim_##name parameters { return sim_##name arguments; }

#define WAVESIM_PRINTER(name)                                                                      \
  WAVESIM_SERVICE(long, name##_append_string_n, (long m, const char *s, long n, int last),         \
                  (m, s, n, last))                                                                 \
  WAVESIM_SERVICE(                                                                                 \
      long, name##_append_args,                                                                    \
      (long m, int n, long a, long b, long c, long d, long e, long f, long g, int last),           \
      (m, n, a, b, c, d, e, f, g, last))

WAVESIM_SERVICE(long, printf_begin, (long version), (version))
WAVESIM_SERVICE(long, fprintf_stderr_begin, (), ())
WAVESIM_PRINTER(printf)
WAVESIM_PRINTER(fprintf)
WAVESIM_SERVICE(long, dm_alloc, (long size), (size))
WAVESIM_SERVICE(void, dm_dealloc, (long address), (address))
WAVESIM_SERVICE(void, grid_sync, (), ())
WAVESIM_SERVICE(int, grid_is_valid, (), ())

#undef WAVESIM_PRINTER
#undef WAVESIM_SERVICE
#endif
