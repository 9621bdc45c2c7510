// A pack's folder, seen without loading it: nothing here runs its code, or needs it to be sound.
#pragma once

#include <nlohmann/json.hpp>

#include "places.hpp"

namespace spn::workshop {

using Json = nlohmann::json;

inline Json read_object(const fs::path& file) try {
  constexpr int deepest = 64;
  const auto guard = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    return depth <= deepest ? true : throw Failure(file.native() + ": it nests too deep");
  };
  Json json = Json::parse(read_whole(file), guard, true, true);
  if (!json.is_object()) throw Failure(file.native() + ": it must hold an object");
  return json;
} catch (const Json::exception& error) {
  const std::string_view reason = error.what();
  throw Failure(fmt::format("{}: {}", file.native(), reason.substr(reason.find(' ') + 1)));
}

struct Parcel {
  explicit Parcel(const fs::path& where) : path(where), id(where.stem()) {
    if (where.extension() == ".so") libraries.push_back(where);
    for (const fs::path& folder : {where, where / "build"}) {
      for (const fs::path& entry : entries_of(folder)) {
        if (entry.extension() == ".so") libraries.push_back(entry);
      }
    }
    if (where.extension() != ".so") read_manifest();
  }

  fs::path path;
  std::string id, version, summary;
  std::string fault;  // Why its pack.json cannot be read, if it cannot.
  bool on_by_default = true;
  std::vector<fs::path> libraries;

 private:
  void read_manifest() try {
    id = path.filename();
    const Json manifest = read_object(path / "pack.json");
    id = manifest.value("id", id);
    version = manifest.value("version", "");
    summary = manifest.value("summary", "");
    on_by_default = manifest.value("enabled_by_default", true);
  } catch (const Json::exception&) {
    fault =
        (path / "pack.json").native() +
        R"(: "id", "version" and "summary" must be text, and "enabled_by_default" true or false)";
  } catch (const std::exception& error) {
    fault = error.what();
  }
};

// Those in a folder of packs, and in its groups.
inline std::vector<Parcel> parcels_in(const fs::path& folder, bool has_groups = true) {
  std::vector<Parcel> parcels;
  for (const fs::path& path : entries_of(folder)) {
    std::error_code unreadable;
    if (path.extension() == ".so" || fs::exists(path / "pack.json", unreadable) || unreadable) {
      parcels.emplace_back(path);
    } else if (has_groups) {
      for (const Parcel& inner : parcels_in(path, false)) parcels.push_back(inner);
    }
  }
  return parcels;
}

// Copies a pack, less its hidden files and all of build/ but the library.
class Copier {
 public:
  void copy(const Parcel& parcel, const fs::path& to) {
    copy_folder(parcel.path, to, 0);
    for (const fs::path& library : parcel.libraries) copy_file(library, to / library.filename());
  }

 private:
  static constexpr int deepest = 8;

  void copy_folder(const fs::path& from, const fs::path& to, int depth) {
    if (depth > deepest) throw Failure(from.native() + ": folders nest over 8 deep");
    fs::create_directories(to);
    for (const fs::path& entry : entries_of(from)) {
      if (entry.filename() == "build" || entry.extension() == ".so") continue;
      if (--entries_left_ < 0) throw Failure(entry.native() + ": a pack has at most 10,000 files");
      if (fs::is_directory(entry)) {
        copy_folder(entry, to / entry.filename(), depth + 1);
      } else {
        copy_file(entry, to / entry.filename());
      }
    }
  }

  void copy_file(const fs::path& from, const fs::path& to) {
    if (!fs::is_regular_file(from)) throw Failure(from.native() + ": it is not an ordinary file");
    if (fs::file_size(from) > bytes_left_)
      throw Failure(from.native() + ": a pack has at most 256 MiB");
    if (fs::exists(to)) throw Failure(from.native() + " is a second library");
    bytes_left_ -= fs::file_size(from);
    fs::copy_file(from, to);
  }

  int entries_left_ = 10'000;
  uintmax_t bytes_left_ = uintmax_t{256} << 20;
};

}  // namespace spn::workshop
