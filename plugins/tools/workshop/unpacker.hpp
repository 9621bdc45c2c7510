// Unpacks a stranger's zip or tarball. It makes only plain files and folders, only below the folder
// that it is given, and only within a pack's limits.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "pack_files.hpp"
#include "utf8_locale.hpp"

namespace spn::workshop {

class Unpacker {
 public:
  // `name` stands for the archive in messages.
  Unpacker(const fs::path& file, std::string name) : name_(std::move(name)), file_(file, O_RDONLY) {
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd})
      support(archive_.get());
    if (archive_read_open_fd(archive_.get(), file_.descriptor(), block_size) != ARCHIVE_OK)
      throw Failure(name_ + " is not a zip or a tarball");
  }

  void unpack(const fs::path& folder) {
    fs::create_directories(folder);
    archive_entry* entry = nullptr;
    while (find_next(entry)) {
      const fs::path path = checked_path(entry);
      // A Mac adds this folder to every zip.
      const bool is_wanted =
          archive_entry_filetype(entry) == AE_IFREG && *path.begin() != "__MACOSX";
      if (is_wanted) make_folders(folder, path);
      copy_data(path, is_wanted ? File(folder / path, O_WRONLY | O_CREAT | O_EXCL)
                                : File("/dev/null", O_WRONLY));
    }
  }

 private:
  static constexpr size_t block_size = 65'536;

  Failure damage() const {
    const char* cause = archive_error_string(archive_.get());
    return Failure(
        fmt::format("{} is damaged: {}", name_, cause == nullptr ? "it is cut short" : cause));
  }

  bool find_next(archive_entry*& entry) const {
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status < ARCHIVE_WARN) throw damage();
    return status != ARCHIVE_EOF;
  }

  std::string place_of(const fs::path& path) const {
    return fmt::format("{}: {:.200}", name_, path.native());
  }

  fs::path checked_path(archive_entry* entry) {
    const char* spelt = archive_entry_pathname(entry);
    if (spelt == nullptr || *spelt == '\0') throw Failure(name_ + ": a file's name cannot be read");
    fs::path path = fs::path(spelt).lexically_normal();
    const std::string place = place_of(spelt);
    limits_.count_entry(place);
    if (path.is_absolute() || *path.begin() == "..")
      throw Failure(place + " is outside the pack's folder");
    const auto type = archive_entry_filetype(entry);
    if (type == AE_IFLNK || archive_entry_hardlink(entry) != nullptr)
      throw Failure(place + " is a link, and a pack may hold none");
    if (type != AE_IFREG && type != AE_IFDIR) throw Failure(place + " is not an ordinary file");
    // The archive's own folder and the file's name are not levels of the pack.
    PackLimits::check_depth(place, std::distance(path.begin(), path.end()) - 2);
    return path;
  }

  void make_folders(const fs::path& folder, const fs::path& path) const {
    std::error_code error;
    fs::create_directories((folder / path).parent_path(), error);
    if (error) throw Failure(place_of(path) + ": " + error.message());
    if (!is_missing(folder / path)) throw Failure(place_of(path) + " is in the archive twice");
  }

  // An entry's stated size may be false, so the bytes are counted as they come.
  void copy_data(const fs::path& path, const File& to) {
    const std::string place = place_of(path);
    std::vector<uint8_t> block(block_size);
    while (const la_ssize_t count = archive_read_data(archive_.get(), block.data(), block.size())) {
      if (count < 0) throw damage();
      limits_.count_bytes(place, static_cast<size_t>(count));
      to.write(std::span(block).first(static_cast<size_t>(count)));
    }
  }

  Utf8Locale locale_;  // libarchive converts names by the locale.
  std::string name_;
  File file_;
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(),
                                                                  archive_read_free};
  PackLimits limits_;
};

}  // namespace spn::workshop
