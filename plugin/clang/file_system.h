// The file system that a retargeting compile sees: CUDA files read as HIP, and no toolkit exists.
#ifndef HIPLIFT_CLANG_FILE_SYSTEM_H
#define HIPLIFT_CLANG_FILE_SYSTEM_H

#include "sources.h"

namespace hiplift {

/// Also puts hiplift's headers, and headers named like CUDA's that forward to ROCm's, at the end
/// of the include path.
void installTranslatingFileSystem(clang::Preprocessor &PP, Sources &Files, llvm::StringRef Prefix);

} // namespace hiplift

#endif
