// Atomics in each scope, cache hints, address spaces and the pipeline primitives.
// RUN: %recorded %s
#include "recorded.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>

enum { THREADS = 96, SLOTS = 24 };

// The slots start alike. No result depends on the order of the threads.
template <class T> __global__ void combine(T *slots, const T *values) {
  const T v = values[threadIdx.x * 7];
  atomicMin_block(slots++, v);
  atomicMax_block(slots++, v);
  atomicAnd_block(slots++, v | ~T(4));
  atomicOr_block(slots++, v & 0x1234);
  atomicXor_block(slots++, v);
  atomicMin_system(slots++, v);
  atomicMax_system(slots++, v);
  atomicAnd_system(slots++, v | ~T(2));
  atomicOr_system(slots++, v & 0x4321);
  atomicXor_system(slots++, v);
  atomicAnd(slots++, v | ~T(1));
  atomicOr(slots++, v & 0x700);
  atomicXor(slots++, v);
}

template <class T> __global__ void add(T *slots, const T *) {
  const T v = T(threadIdx.x % 5);
  atomicAdd(slots++, v);
  atomicAdd_block(slots++, v);
  atomicAdd_system(slots++, v);
}

template <class T> __global__ void replace(T *slots, const T *) {
  atomicAdd(slots, atomicExch_block(slots + 1, T(3)));
  atomicAdd(slots + 2, atomicCAS_block(slots + 3, T(7), T(9)));
  atomicAdd(slots + 4, atomicCAS_system(slots + 5, T(7), T(9)));
}

__global__ void count(unsigned *slots, const unsigned *) {
  atomicAdd(slots, atomicInc(slots + 1, 10));
  atomicAdd(slots + 2, atomicInc_block(slots + 3, 5));
  atomicAdd(slots + 4, atomicInc_system(slots + 5, 12));
  atomicAdd(slots + 6, atomicDec(slots + 7, 10));
  atomicAdd(slots + 8, atomicDec_block(slots + 9, 5));
  atomicAdd(slots + 10, atomicDec_system(slots + 11, 4));
  atomicSub_block(slots + 12, threadIdx.x);
  atomicSub_block(reinterpret_cast<int *>(slots + 13), -int(threadIdx.x));
  atomicCAS(reinterpret_cast<unsigned short *>(slots + 14) + threadIdx.x % 2, 7, 9);
}

template <class T> void run(const char *label, void (*kernel)(T *, const T *)) {
  T *slots = allocate<T>(SLOTS);
  for (int i = 0; i < SLOTS; i++)
    slots[i] = 7;
  kernel<<<1, THREADS>>>(slots, allocate_samples<T>(THREADS * 7));
  finish();
  print_digest(label, slots, SLOTS);
}

// A single value's neighbour is -0, which adding zero would change.
template <class One, class Pair> __global__ void add_halves(unsigned *words) {
  atomicAdd(reinterpret_cast<One *>(words), One(1.0f));
  atomicAdd(reinterpret_cast<One *>(words + 1) + 1, One(2.0f));
  atomicAdd(reinterpret_cast<Pair *>(words + 2), Pair(One(1.0f), One(-0.5f)));
}

template <class One, class Pair> void run_halves(const char *label) {
  unsigned *words = allocate<unsigned>(3);
  words[0] = 0x80000000;
  words[1] = 0x8000;
  add_halves<One, Pair><<<1, THREADS>>>(words);
  finish();
  printf("%s %08x %08x %08x\n", label, words[0], words[1], words[2]);
}

template <class T> __device__ void copy(char *&bytes, const void *source) {
  T *to = reinterpret_cast<T *>(bytes);
  const T *from = static_cast<const T *>(source);
  __stwb(to, __ldg(from));
  __stcg(to + 1, __ldca(from + 1));
  __stcs(to + 2, __ldcg(from + 2));
  __stwt(to + 3, __ldcs(from + 3));
  to[4] = __ldlu(from + 4);
  to[5] = __ldcv(from + 5);
  bytes += 96;
}

template <class... T> __global__ void copy_each(char *to, const void *from) { (copy<T>(to, from), ...); }

__global__ void spaces(unsigned *out, const unsigned *in) {
  __shared__ __align__(16) unsigned tile[12];
  for (unsigned &word : tile)
    word = ~0U;
  __pipeline_memcpy_async(tile, in, 16);
  __pipeline_memcpy_async(tile + 4, in + 4, 16, 6);
  __pipeline_memcpy_async(tile + 8, in + 8, 8);
  __pipeline_memcpy_async(tile + 10, in + 10, 4, 4);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __nanosleep(300);
  for (unsigned word : tile)
    *out++ = word;
  const unsigned offset = unsigned(__cvta_generic_to_shared(tile));
  *out++ = *static_cast<unsigned *>(__cvta_shared_to_generic(offset + 8));
  *out++ = *static_cast<unsigned *>(__cvta_global_to_generic(__cvta_generic_to_global(in) + 4));
  *out++ = __isShared(tile) + 2 * __isShared(in) + 4 * __isGlobal(tile) + 8 * __isGlobal(in) + 16 * __isLocal(in);
}

int main() {
  run("combine int", combine<int>);
  run("combine unsigned", combine<unsigned>);
  run("combine long long", combine<long long>);
  run("combine unsigned long long", combine<unsigned long long>);
  run("add int", add<int>);
  run("add unsigned long long", add<unsigned long long>);
  run("add float", add<float>);
  run("add double", add<double>);
  run("replace int", replace<int>);
  run("replace unsigned long long", replace<unsigned long long>);
  run("count", count);
  run_halves<__half, __half2>("half");
  run_halves<__nv_bfloat16, __nv_bfloat162>("bfloat16");

  unsigned *words = allocate<unsigned>(512), *source = allocate_samples<unsigned>(512) + 256;
  copy_each<char, unsigned short, int, long, float, double, char2, uchar4, ushort4, int2, uint4, float2,
            float4, double2, longlong2, __half, __half2, __nv_bfloat16, __nv_bfloat162>
      <<<1, 1>>>(reinterpret_cast<char *>(words), source);
  finish();
  print_digest("cache hints", words, 512);
  spaces<<<1, 1>>>(words, source);
  finish();
  for (int i = 0; i < 15; i++)
    printf("spaces %d %08x\n", i, words[i]);
}
