// usage: seeded FIRST COUNT [FILE...]
// Holds COUNT random programs, and the given files, to the properties of a translation.
#include "../../fuzz/properties.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A grammar: in a choice, `@x` stands for a random choice of the rule x.
typedef struct rule {
  char name;
  const char *choices[40];
} rule;

static const rule grammar[] = {
    {'F', {"@D@D@D@D", "@I@I@D@D@D", "#ifndef G\n#define G\n@I@D@D#endif\n", "@D@D@I@D"}},
    {'I', {"#include <@H>\n", "#include \"@H\" // cudaFree\n", "  #  include <@H>\n", "\n"}},
    {'H',
     {"cuda.h", "cuda_runtime.h", "cublas_v2.h", "cub/cub.cuh", "mma.h", "vector", "own.h",
      "cooperative_groups.h", "cuda_fp16.h", "nvtx3/nvToolsExt.h", "curand_kernel.h"}},
    {'D',
     {"__global__ void@_k(@T a) {\n@S@S}\n", "void f(@T a) {@S@S@S}\n", "void f(@T);\n",
      "#if @C\n@D#else\n@D#endif\n", "#if @C\n@D#elif @C\n@I@D#endif\n",
      "#ifdef __CUDACC__\n@I#endif\n", "#define M(x) cuda##x(@N, \\\n  @N)\n",
      "#define L(k) k<<<@N, \\\n @N>>>(@N)\n", "// hiplift: off\n@D// hiplift: on\n",
      "extern \"C\" {\n@I}\n", "@T operator@O(@T a,@_@T b) { return @E; }\n",
      "template <class V> V operator@O(V a, V b) {\n return @E; }\n", "using namespace cub;\n",
      "__global__ void __launch_bounds__(@E,@_@E) b() {}\n", "struct Cell { int n = 0; };\n",
      "__device__ float atomicMax(float *a, float b) { return @E; }\n"}},
    {'C',
     {"defined(__HIP__)", "__CUDA_ARCH__ >= 700", "!defined(USE_ROCM)", "0", "X", "(@C) && @C",
      "@C || @C", "defined __CUDACC__", "CUDART_VERSION > 9000", "__has_include(<cuda.h>)"}},
    {'S',
     {"@E;\n", "@T v = @E;@_", "k@A<<<@E,@_@E>>>(@E);\n", "n::k << <@E, @E, 0, @E>> > ();",
      "if (@E) @S else @S", "switch (@E) { @L @L @L }\n", "__shared__ @T s[4], t;\n",
      "asm(\"add.s32 %0, %1, %2;\"@_: \"=r\"(a) : \"r\"(@E),@_\"r\"(b));\n", "register int r;",
      "asm volatile(\"wgmma.fence.sync.aligned;\"\n);", "{ @S@S }", "\n#if @C\n@S\n#endif\n"}},
    {'L',
     {"case cudaSuccess: @S", "case CUDA_SUCCESS:@_", "case CUDA_ERROR_DEVICE_NOT_LICENSED: break;",
      "case@_cudaErrorNoDevice: ;", "default: ;"}},
    {'E',
     {"@N", "@N", "@N", "@N", "1'000", "'\"'", "\"cudaMalloc\\\"\"", "R\"x(cudaFree\n)\")x\"",
      "@E +@_@E", "(@E)", "f@A(@E)", "cudaMemcpyToSymbol(@E,@_@E, @E)", "cudaMallocHost(@E,@_@E)",
      "cudaEventCreate(@E, @E)", "cudaFuncSetAttribute(k@A,@_@E, @E)", "__shfl_sync(@E, @E, @E)",
      "cudaGraphKernelNodeCopyAttributes(@E,@_@E)", "min(@E, @E)",
      "cuOccupancyMaxPotentialBlockSize(a, b, c,@_@E,@_@E, 0)"}},
    {'N',
     {"x", "warpSize", "p.warpSize", "cudaSuccess", "cudaMalloc", "my_cudaFree", "threadIdx.x",
      "cub::Sum()", "CUBLAS_OP_N", "cudaGraphNodeTypeConditional", "cuda\\\nFree"}},
    {'T',
     {"int", "float", "float3", "cuComplex", "CUresult", "cudaError_t", "const cudaStream_t &",
      "CUdeviceptr", "Cell", "__half", "cub::WarpReduce<int>"}},
    {'O', {"*", "+", "*=", "=="}},
    {'A', {"", "<int, 2>", "<a<b>>"}},
    {'_', {" ", " ", "\n  ", " /* a, b) */ ", " // c\n", "\t"}},
};

static unsigned next_random(uint64_t *state) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (unsigned)(*state >> 33U);
}

// Deep down it takes each rule's first choice, which ends the recursion.
static void expand(FILE *out, char name, uint64_t *state, int depth) {
  const rule *r = grammar;
  while (r->name != name)
    r++;
  unsigned count = 1;
  while (r->choices[count])
    count++;
  for (const char *p = r->choices[depth > 6 ? 0 : next_random(state) % count]; *p; p++) {
    if (*p == '@')
      expand(out, *++p, state, depth + 1);
    else
      fputc(*p, out);
  }
}

// Returns the number of edits, or exits.
static size_t check(hiplift_source source, unsigned bits) {
  hiplift_options options = choose_options(bits);
  hiplift_result *result = hiplift_translate(&source, &options);
  const char *broken = result && result->text ? check_edits(&source, result) : "it was refused";
  if (!broken)
    broken = check_idempotence(&source, &options, result);
  if (!broken && !memchr(source.text, '\r', source.length) && source.text[0] != '\xef' &&
      memchr(source.text, '\n', source.length))
    broken = check_line_endings(&source, &options, result);
  if (broken) {
    fprintf(stderr, "%s, options %u: %s\n", source.name, bits % 32, broken);
    fwrite(source.text, 1, source.length, stdout);
    exit(EXIT_FAILURE);
  }
  size_t count = result->edit_count;
  hiplift_result_free(result);
  return count;
}

int main(int count, char **arguments) {
  if (count < 3)
    return EXIT_FAILURE;
  size_t edits = 0;
  uint64_t first = strtoull(arguments[1], NULL, 10);
  uint64_t last = first + strtoull(arguments[2], NULL, 10);
  for (uint64_t seed = first; seed < last; seed++) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    uint64_t state = seed * 0x9e3779b97f4a7c15U;
    if (!out)
      return EXIT_FAILURE;
    expand(out, 'F', &state, 0);
    fclose(out);
    edits +=
        check((hiplift_source){.text = text, .length = length, .name = seed % 3 ? "a.cu" : "a.h"},
              next_random(&state));
    free(text);
  }
  for (int i = 3; i < count; i++) {
    FILE *in = fopen(arguments[i], "rb");
    char *text = NULL;
    size_t capacity = 0;
    if (!in)
      return EXIT_FAILURE;
    ssize_t length = getdelim(&text, &capacity, '\0', in);
    for (unsigned bits = 0; length > 0 && bits < 32; bits += 31)
      edits += check((hiplift_source){.text = text, .length = (size_t)length, .name = arguments[i]},
                     bits);
    free(text);
    fclose(in);
  }
  printf("all properties hold over %zu edits\n", edits);
  return EXIT_SUCCESS;
}
