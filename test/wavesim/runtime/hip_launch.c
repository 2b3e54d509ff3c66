// HIP's calls that register and launch device code. A launch ends before it returns.
#include "wavesim.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A kernel or a variable, by the address of its stand-in on the host.
typedef struct symbol {
  const void *host;
  void *module, *address;
  size_t size; // Of a variable, or the most dynamic shared memory that a kernel may ask for.
  struct symbol *next;
} symbol;

static symbol *symbols;
static struct configuration {
  dim3 grid, block;
  size_t shared;
  hipStream_t stream;
} pushed;

static void *find_in_module(void *module, const char *prefix, const char *name) {
  char *full_name;
  if (asprintf(&full_name, "%s%s", prefix, name) < 0)
    stop("out of memory");
  void *address = dlsym(module, full_name);
  free(full_name);
  return address;
}

static void add_symbol(void *module, const void *host, void *address, size_t size) {
  symbol *added = malloc(sizeof *added);
  if (!added)
    stop("out of memory");
  *added = (symbol){host, module, address, size, symbols};
  symbols = added;
}

static symbol *find_symbol(const void *host) {
  for (symbol *s = symbols; s; s = s->next)
    if (s->host == host && s->address)
      return s;
  return NULL;
}

// NOLINTBEGIN(bugprone-reserved-identifier): Clang's generated code calls these.
void *__hipRegisterFatBinary(const void *wrapper) {
  const char *stem = ((const char *const *)wrapper)[1];
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s.%s.so", stem, arch_name());
  void *module = dlopen(path, RTLD_NOW);
  if (!module)
    stop(dlerror());
  return module;
}

void __hipUnregisterFatBinary(void) {}

void __hipRegisterFunction(void *module, const void *host, const char *name) {
  add_symbol(module, host, find_in_module(module, "launch.", name), LDS_SIZE);
}

void __hipRegisterVar(void *module, const void *host, const char *host_name, const char *name,
                      int is_extern, size_t size) {
  add_symbol(module, host, find_in_module(module, "", name), size);
}

// Both sides reach a managed variable through a pointer. The host's initial value serves as
// storage.
void __hipRegisterManagedVar(void *module, void **pointer, void *storage, const char *name) {
  void **device_pointer = (void **)find_in_module(module, "", name);
  *pointer = storage;
  if (device_pointer)
    *device_pointer = storage;
}

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared, hipStream_t stream) {
  pushed = (struct configuration){grid, block, shared, stream};
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, hipStream_t *stream) {
  *grid = pushed.grid;
  *block = pushed.block;
  *shared = pushed.shared;
  *stream = pushed.stream;
  return hipSuccess;
}
// NOLINTEND(bugprone-reserved-identifier)

static hipError_t start(const void *host, launch grid, size_t shared) {
  const symbol *kernel = find_symbol(host);
  if (!kernel)
    return fail(hipErrorInvalidDeviceFunction);
  const uint64_t threads = (uint64_t)grid.block.x * grid.block.y * grid.block.z;
  if (!threads || threads > MAX_BLOCK_SIZE || !grid.grid.x || !grid.grid.y || !grid.grid.z)
    return fail(hipErrorInvalidConfiguration);
  if (shared > kernel->size)
    return fail(hipErrorInvalidValue);
  char *dynamic = dlsym(kernel->module, "wavesim_dynamic_lds");
  grid.kernel = (void (*)(void **))kernel->address;
  grid.lds[0] = *(const range *)dlsym(kernel->module, "wavesim_lds_range");
  grid.lds[1] = (range){dynamic, dynamic + shared};
  run_grid(&grid);
  return hipSuccess;
}

hipError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                           size_t shared, hipStream_t stream) {
  return start(kernel, (launch){.arguments = arguments, .grid = grid, .block = block}, shared);
}

hipError_t hipLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                                      unsigned shared, hipStream_t stream) {
  return start(kernel,
               (launch){.arguments = arguments, .grid = grid, .block = block, .cooperative = true},
               shared);
}

hipError_t hipFuncSetAttribute(const void *host, hipFuncAttribute attribute, int value) {
  symbol *kernel = find_symbol(host);
  if (!kernel)
    return fail(hipErrorInvalidDeviceFunction);
  if (attribute != hipFuncAttributeMaxDynamicSharedMemorySize)
    return hipSuccess;
  if (value < 0 || value > LDS_SIZE)
    return fail(hipErrorInvalidValue);
  kernel->size = (size_t)value;
  return hipSuccess;
}

hipError_t hipFuncSetCacheConfig(const void *host, hipFuncCache_t config) { return hipSuccess; }

hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, const void *host) {
  const symbol *kernel = find_symbol(host);
  if (!kernel)
    return fail(hipErrorInvalidDeviceFunction);
  *attributes = (hipFuncAttributes){.maxDynamicSharedSizeBytes = (int)kernel->size,
                                    .maxThreadsPerBlock = MAX_BLOCK_SIZE};
  return hipSuccess;
}

hipError_t hipGetSymbolAddress(void **address, const void *host) {
  const symbol *variable = find_symbol(host);
  if (!variable)
    return fail(hipErrorInvalidSymbol);
  *address = variable->address;
  return hipSuccess;
}

hipError_t hipGetSymbolSize(size_t *size, const void *host) {
  const symbol *variable = find_symbol(host);
  if (!variable)
    return fail(hipErrorInvalidSymbol);
  *size = variable->size;
  return hipSuccess;
}
