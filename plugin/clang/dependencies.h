// Adds to `-MD` files what the object depends on although this pass does not include it.
#ifndef HIPLIFT_CLANG_DEPENDENCIES_H
#define HIPLIFT_CLANG_DEPENDENCIES_H

#include "branches.h"

namespace hiplift {

void addDependency(clang::Preprocessor &PP, llvm::StringRef Path);

/// Adds the program's headers that only a device pass includes, and all that those include.
void addDeviceHeaders(clang::Preprocessor &PP, Sources &Files, const Branches &Conditionals);

} // namespace hiplift

#endif
