// Tells whose a file is, which decides whether it is translated, passed through or hidden.
#ifndef HIPLIFT_CLANG_ORIGINS_H
#define HIPLIFT_CLANG_ORIGINS_H

#include "hiplift.h"

#include "clang/Lex/HeaderSearchOptions.h"
#include "llvm/ADT/StringMap.h"

#include <string>

namespace hiplift {

enum class Origin {
  Program,   ///< The project, or a library that it names on the include path.
  System,    ///< Beside the C library, as in /usr/include, where a CUDA library may also live.
  Toolchain, ///< Clang, the C++ library, ROCm or hiplift.
  Cuda,      ///< NVIDIA's toolkit or libraries.
};

class Origins {
public:
  Origins(const clang::HeaderSearchOptions &Search, llvm::StringRef Prefix,
          const hiplift_options &Options);

  Origin classify(llvm::StringRef Path);

private:
  struct Folder {
    Origin From;
    std::string Path;
    /// The length of the part of `Path` that is a toolkit's include folder, or 0.
    size_t ToolkitLength;
  };

  void declareFolder(llvm::StringRef Path, Origin From);
  const Folder &findFolder(llvm::StringRef Path);
  const Folder &findRealFolder(llvm::StringRef Path);
  bool isCudaHeader(const Folder &Parent, llvm::StringRef Name) const;
  bool isHelperCopy(llvm::StringRef Path) const;

  std::string Prefix;
  const hiplift_options &Options;
  llvm::StringMap<Origin> Declared;
  llvm::StringMap<Folder> RealFolders;
  llvm::StringMap<const Folder *> SpeltFolders;
};

/// Returns hiplift_resolve_path(Path), or `Path` itself if that fails.
std::string resolvePath(llvm::StringRef Path);

} // namespace hiplift

#endif
