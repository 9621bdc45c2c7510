// packs.json: the packs that the user has turned on and off. The host reads it at each start.
#pragma once

#include "parcel.hpp"

namespace spn::workshop {

class Choices {
 public:
  explicit Choices(fs::path file) : file_(std::move(file)) {
    if (!fs::exists(file_)) return;
    const Json lists = read_object(file_);
    if (lists.value("version", Json(format)) != format)
      throw Failure(file_.native() + " was written by a later release, and is left as it is");
    for (const bool on : {true, false}) {
      // Going through a lone value gives that value, which is how the host reads one too.
      for (const Json& id : lists.value(key(on), Json::array())) {
        if (!id.is_string())
          throw Failure(fmt::format("{}: {} must list ids", file_.native(), key(on)));
        chosen_[id.get<std::string>()] = on;
      }
    }
  }

  const std::map<std::string, bool>& all() const { return chosen_; }
  bool is_on(const std::string& id, bool otherwise) const {
    return chosen_.contains(id) ? chosen_.at(id) : otherwise;
  }

  void set(const std::string& id, bool on) {
    chosen_[id] = on;
    save();
  }

  void forget(const std::string& id) {
    if (chosen_.erase(id) > 0) save();
  }

 private:
  static constexpr int format = 1;

  static const char* key(bool on) { return on ? "enable" : "disable"; }

  void save() const {
    Json lists{{"version", format}, {key(true), Json::array()}, {key(false), Json::array()}};
    for (const auto& [id, on] : chosen_) lists[key(on)].push_back(id);
    make_private_folder(file_.parent_path());
    write_whole(file_, lists.dump(2) + "\n");
  }

  fs::path file_;
  std::map<std::string, bool> chosen_;
};

}  // namespace spn::workshop
