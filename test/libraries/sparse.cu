// RUN: %cuda --cuda-host-only -fsyntax-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines --check-prefixes=CHECK,HIP %s
// RUN: %translate %s --roc | FileCheck --match-full-lines --check-prefixes=CHECK,ROC %s
#include <cuda.h>
// HIP: #include <hipsparse/hipsparse.h>
// ROC: #include <rocsparse/rocsparse.h>
#include <cusparse.h>

#if !defined(CUSPARSEAPI) || CUSPARSE_VERSION < 12000
#error the guard and version macros are lost
#endif

// CHECK: struct pruneInfo2 { int pruneInfo; };
struct pruneInfo2 { int pruneInfo; };

void constants() {
  // HIP: hipsparseOrder_t order = HIPSPARSE_ORDER_COL;
  // ROC: rocsparse_order order = rocsparse_order_column;
  cusparseOrder_t order = CUSPARSE_ORDER_COL;
  // HIP: order = HIPSPARSE_ORDER_ROW;
  // ROC: order = rocsparse_order_row;
  order = CUSPARSE_ORDER_ROW;
  // HIP: hipsparseIndexBase_t base = HIPSPARSE_INDEX_BASE_ONE;
  // ROC: rocsparse_index_base base = rocsparse_index_base_one;
  cusparseIndexBase_t base = CUSPARSE_INDEX_BASE_ONE;
  // HIP: hipsparseStatus_t status = HIPSPARSE_STATUS_ZERO_PIVOT;
  // ROC: rocsparse_status status = rocsparse_status_zero_pivot;
  cusparseStatus_t status = CUSPARSE_STATUS_ZERO_PIVOT;
  // HIP: csrilu02Info_t csrilu02Info;
  // ROC: rocsparse_mat_info csrilu02Info;
  csrilu02Info_t csrilu02Info;
}

void typed(cusparseHandle_t h, cusparseMatDescr_t d, csrilu02Info_t info, cusparseSolvePolicy_t policy,
           float *v, int *rows, int *cols, int *counts, int *size, void *buffer) {
  // HIP: hipsparseScsrilu02_bufferSize(h, 1, 2, d, v, rows, cols, info, size);
  // ROC: HIPLIFT_INT_SIZE(size, rocsparse_status_invalid_size, rocsparse_scsrilu0_buffer_size(h, 1, 2, d, v, rows, cols, info, &hiplift_size));
  cusparseScsrilu02_bufferSize(h, 1, 2, d, v, rows, cols, info, size);
  // HIP: hipsparseScsrilu02_analysis(h, 1, 2, d, v, rows, cols, info, policy, buffer);
  // ROC: rocsparse_scsrilu0_analysis(h, 1, 2, d, v, rows, cols, info, rocsparse_analysis_policy_force, rocsparse_solve_policy_auto, buffer);
  cusparseScsrilu02_analysis(h, 1, 2, d, v, rows, cols, info, policy, buffer);
  // HIP: hipsparseScsrilu02(h, 1, 2, d, v, rows, cols, info, policy, buffer);
  // ROC: rocsparse_scsrilu0(h, 1, 2, d, v, rows, cols, info, rocsparse_solve_policy_auto, buffer);
  cusparseScsrilu02(h, 1, 2, d, v, rows, cols, info, policy, buffer);
  // HIP: hipsparseSgtsvInterleavedBatch(h, 0, 8, v, v, v, v, 5, buffer);
  // ROC: rocsparse_sgtsv_interleaved_batch(h, (rocsparse_gtsv_interleaved_alg)((0) + 1), 8, v, v, v, v, 5, 5, buffer);
  cusparseSgtsvInterleavedBatch(h, 0, 8, v, v, v, v, 5, buffer);
  // HIP: hipsparseScsr2csr_compress(h, 1, 2, d, v, cols, rows, 3, counts, v, cols + 1, rows + 1, 0.5f);
  // ROC: rocsparse_scsr2csr_compress(h, 1, 2, d, v, rows, cols, 3, counts, v, rows + 1, cols + 1, 0.5f);
  cusparseScsr2csr_compress(h, 1, 2, d, v, cols, rows, 3, counts, v, cols + 1, rows + 1, 0.5f);
#if CUDA_VERSION < 12000
  // HIP: hipsparseScsc2dense(h, 1, 2, d, v, rows, cols, v, 3);
  // ROC: rocsparse_scsc2dense(h, 1, 2, d, v, cols, rows, v, 3);
  cusparseScsc2dense(h, 1, 2, d, v, rows, cols, v, 3);
#endif
}

void generic(cusparseHandle_t h, cusparseOperation_t op, cusparseSpMatDescr_t a, cusparseDnVecDescr_t x,
             cusparseDnMatDescr_t b, cusparseSpMVAlg_t alg, cudaDataType type, float *one, size_t *size, void *buffer) {
  // HIP: hipsparseCreateDnVec(&x, 8, one, HIP_R_32F);
  // ROC: rocsparse_create_dnvec_descr(&x, 8, one, hipliftSparseType(HIP_R_32F));
  cusparseCreateDnVec(&x, 8, one, CUDA_R_32F);
  // HIP: hipsparseSpMV_bufferSize(h, op, one, a, x, one, x, type, alg, size);
  // ROC: rocsparse_spmv(h, op, one, a, x, one, x, hipliftSparseType(type), alg, rocsparse_spmv_stage_buffer_size, size, NULL);
  cusparseSpMV_bufferSize(h, op, one, a, x, one, x, type, alg, size);
  // HIP: hipsparseSpMV(h, op, one, a, x, one, x, type, alg, buffer);
  // ROC: rocsparse_spmv(h, op, one, a, x, one, x, hipliftSparseType(type), alg, rocsparse_spmv_stage_compute, HIPLIFT_TEMPORARY(size_t, 0), buffer);
  cusparseSpMV(h, op, one, a, x, one, x, type, alg, buffer);
#if CUDA_VERSION >= 11030
  // HIP: hipsparseSpSMDescr_t solve;
  // ROC: hipliftSparseSolve_t solve;
  cusparseSpSMDescr_t solve;
  cusparseSpSMAlg_t way = CUSPARSE_SPSM_ALG_DEFAULT;
  // HIP: hipsparseSpSM_analysis(h, op, op, one, a, b, b, type, way, solve, buffer);
  // ROC: rocsparse_spsm({{.*}}, way, rocsparse_spsm_stage_preprocess, NULL, hipliftSparseKeepBuffer(solve, buffer));
  cusparseSpSM_analysis(h, op, op, one, a, b, b, type, way, solve, buffer);
  // HIP: hipsparseSpSM_solve(h, op, op, one, a, b, b, type, way, solve, NULL);
  // ROC: rocsparse_spsm({{.*}}, way, rocsparse_spsm_stage_compute, NULL, (solve)->buffer);
  cusparseSpSM_solve(h, op, op, one, a, b, b, type, way, solve);
#endif
}
