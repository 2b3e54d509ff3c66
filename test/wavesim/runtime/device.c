// The one simulated GPU, which WAVESIM_ARCH names, and HIP's calls that describe it.
#include "wavesim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static hipError_t last_error;

void stop(const char *reason) {
  fprintf(stderr, "wavesim: %s\n", reason);
  exit(EXIT_FAILURE);
}

const char *arch_name(void) {
  const char *name = getenv("WAVESIM_ARCH");
  if (!name || strncmp(name, "gfx", 3) != 0 || strlen(name) < strlen("gfx942"))
    stop("set WAVESIM_ARCH to a GPU that the program was built for, such as gfx942");
  return name;
}

unsigned wave_size(void) {
  static unsigned size;
  if (!size)
    size = arch_name()[3] == '9' ? 64 : 32;
  return size;
}

hipError_t fail(hipError_t error) { return last_error = error; }
hipError_t hipPeekAtLastError(void) { return last_error; }

hipError_t hipGetLastError(void) {
  const hipError_t error = last_error;
  last_error = hipSuccess;
  return error;
}

const char *hipGetErrorName(hipError_t error) { return error ? "hipError" : "hipSuccess"; }
const char *hipGetErrorString(hipError_t error) { return error ? "error" : "no error"; }

static hipError_t answer(int *result, int value) {
  *result = value;
  return hipSuccess;
}

hipError_t hipGetDeviceCount(int *count) { return answer(count, 1); }
hipError_t hipGetDevice(int *device) { return answer(device, 0); }
hipError_t hipRuntimeGetVersion(int *version) { return answer(version, HIP_VERSION); }
hipError_t hipDriverGetVersion(int *version) { return answer(version, HIP_VERSION); }
hipError_t hipSetDevice(int device) { return device ? fail(hipErrorInvalidDevice) : hipSuccess; }
hipError_t hipSetDeviceFlags(unsigned flags) { return hipSuccess; }
hipError_t hipDeviceReset(void) { return hipSuccess; }
hipError_t hipDeviceSetLimit(enum hipLimit_t limit, size_t value) { return hipSuccess; }

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  // The name's last two characters are the minor version and the stepping.
  const char *arch = arch_name();
  const size_t length = strlen(arch);
  *properties = (hipDeviceProp_t){
      .name = "wavesim",
      .major = length == strlen("gfx942") ? arch[3] - '0' : (arch[3] - '0') * 10 + arch[4] - '0',
      .minor = arch[length - 2] - '0',
      .warpSize = (int)wave_size(),
      .multiProcessorCount = COMPUTE_UNITS,
      .clockRate = 1000000,
      .totalGlobalMem = 1U << 30,
      .sharedMemPerBlock = LDS_SIZE,
      .sharedMemPerMultiprocessor = LDS_SIZE,
      .maxThreadsPerBlock = MAX_BLOCK_SIZE,
      .maxThreadsPerMultiProcessor = 2 * MAX_BLOCK_SIZE,
      .maxThreadsDim = {MAX_BLOCK_SIZE, MAX_BLOCK_SIZE, MAX_BLOCK_SIZE},
      .maxGridSize = {INT32_MAX, 65536, 65536},
      .canMapHostMemory = 1,
      .managedMemory = 1,
      .cooperativeLaunch = 1,
  };
  snprintf(properties->gcnArchName, sizeof properties->gcnArchName, "%s", arch);
  return hipSetDevice(device);
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  hipDeviceProp_t p;
  const hipError_t error = hipGetDeviceProperties(&p, device);
  const int values[][2] = {
      {hipDeviceAttributeWarpSize, p.warpSize},
      {hipDeviceAttributeComputeCapabilityMajor, p.major},
      {hipDeviceAttributeComputeCapabilityMinor, p.minor},
      {hipDeviceAttributeComputeMode, p.computeMode},
      {hipDeviceAttributeClockRate, p.clockRate},
      {hipDeviceAttributeIntegrated, p.integrated},
      {hipDeviceAttributeMultiprocessorCount, p.multiProcessorCount},
      {hipDeviceAttributeMaxThreadsPerBlock, p.maxThreadsPerBlock},
      {hipDeviceAttributeMaxSharedMemoryPerBlock, (int)p.sharedMemPerBlock},
      {hipDeviceAttributeMaxGridDimX, p.maxGridSize[0]},
      {hipDeviceAttributeCooperativeLaunch, p.cooperativeLaunch},
  };
  for (size_t i = 0; !error && i < sizeof values / sizeof *values; i++)
    if (values[i][0] == (int)attribute)
      return answer(value, values[i][1]);
  return fail(error ? error : hipErrorInvalidValue);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel,
                                                        int block_size, size_t shared) {
  return answer(blocks, 2);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *blocks, int *block_size, const void *kernel,
                                             size_t shared, int limit) {
  *block_size = limit > 0 && limit < MAX_BLOCK_SIZE ? limit : MAX_BLOCK_SIZE;
  return answer(blocks, 2 * COMPUTE_UNITS);
}
