// A pack as a zip. The same files give the same bytes, whoever zips them, and whenever.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "output_file.hpp"
#include "pack_files.hpp"
#include "utf8_locale.hpp"

namespace spn::workshop {

inline constexpr FileKind zipped_pack{"a zipped pack", [](std::string_view start) {
                                        // The first entry's name comes within these bytes.
                                        return start.starts_with("PK") &&
                                               start.substr(0, 128).find("/pack.json") !=
                                                   std::string_view::npos;
                                      }};

class ZipWriter {
 public:
  explicit ZipWriter(const File& to) {
    require(archive_write_set_format_zip(zip_.get()));
    require(archive_write_set_options(zip_.get(), "hdrcharset=UTF-8"));
    require(archive_write_set_bytes_in_last_block(zip_.get(), 1));
    require(archive_write_open_fd(zip_.get(), to.descriptor()));
  }

  // It has no time and no owner.
  void add(const std::string& name, const std::string& contents) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(contents));
    if (archive_write_header(zip_.get(), entry.get()) != ARCHIVE_OK ||
        archive_write_data(zip_.get(), contents.data(), contents.size()) < 0)
      throw Failure(fmt::format("cannot zip {}: {}", name, archive_error_string(zip_.get())));
  }

  void finish() { require(archive_write_close(zip_.get())); }

 private:
  void require(int status) const {
    if (status != ARCHIVE_OK)
      throw Failure(fmt::format("cannot make the zip: {}", archive_error_string(zip_.get())));
  }

  Utf8Locale locale_;  // libarchive converts names by the locale.
  std::unique_ptr<archive, decltype(&archive_write_free)> zip_{archive_write_new(),
                                                               archive_write_free};
};

// All is in one folder, named for the pack. Its pack.json comes first.
inline std::string zip_of(const std::string& id, const PackFiles& files) {
  const File bytes;
  ZipWriter zip(bytes);
  for (const bool manifest : {true, false}) {
    for (const auto& [name, path] : files.by_name()) {
      if ((lower_case(name) == "pack.json") != manifest) continue;
      zip.add(id + "/" + (manifest ? "pack.json" : name), read_text(path, PackLimits::most_bytes));
    }
  }
  zip.finish();
  bytes.rewind();
  return bytes.read<std::string>(2 * PackLimits::most_bytes);
}

}  // namespace spn::workshop
