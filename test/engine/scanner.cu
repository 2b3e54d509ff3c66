// Only identifiers in code change: literals, comments and longer words are kept.
// RUN: %cuda -fsyntax-only --cuda-host-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines %s
// RUN: %hiplift %s | grep -c 'cudaFree in a comment' | FileCheck --check-prefix=COMMENTS %s
// COMMENTS: 3

// CHECK: const char *plain = "cudaMalloc \" cudaFree"; hipError_t a;
const char *plain = "cudaMalloc \" cudaFree"; cudaError_t a;
// CHECK: const char *raw = R"x(cudaFree )" "
// CHECK-NEXT: cudaMalloc)x"; hipError_t b;
const char *raw = R"x(cudaFree )" "
cudaMalloc)x"; cudaError_t b;
// CHECK: const wchar_t *wide = LR"(" cudaFree)"; hipError_t c;
const wchar_t *wide = LR"(" cudaFree)"; cudaError_t c;
// CHECK: int million = 1'000'000, quote = '"'; hipError_t d; int e = '\'';
int million = 1'000'000, quote = '"'; cudaError_t d; int e = '\'';
// CHECK: int my_cudaFree, cudaFree2, cudaFreeÉ;
int my_cudaFree, cudaFree2, cudaFreeÉ;

/* cudaFree in a comment */ cudaError_t f; // cudaFree in a comment \
cudaFree in a comment too
// CHECK: {{.*}}hipError_t f;{{.*}}

// CHECK: hipStream_t
// CHECK-NEXT: g;
cudaStr\
eam_t g;

// CHECK: #define RELEASE(p) \
// CHECK-NEXT: hipFree(p)
#define RELEASE(p) \
  cudaFree(p)

// Branches that this compile skips are translated too, whatever they hold.
#if 0
// CHECK: it's prose
it's prose
// CHECK: hipMalloc
cudaMalloc
// CHECK: #error cudaMalloc failed
#error cudaMalloc failed
#endif

// CHECK: struct fenced { int cudaFree; };
// hiplift: off
struct fenced { int cudaFree; };
/* hiplift: on */
// CHECK: hipEvent_t h;
cudaEvent_t h;
