#include "packs.hpp"

#include <algorithm>
#include <map>

#include "host/catalogue.hpp"
#include "library.hpp"

namespace spn::host {
namespace {

bool among(const std::vector<std::string>& names, const std::string& name) {
  return !name.empty() && std::find(names.begin(), names.end(), name) != names.end();
}

void open_library(Pack& pack) {
  pack.plugin = load_library(pack.library);
  const spn_plugin& plugin = *pack.plugin;
  if (!pack.manifest.empty() && pack.id != plugin.id) {
    throw Error(R"(its library has the id "{}")", plugin.id);
  }
  parse_version(or_empty(plugin.version));
  pack.id = plugin.id;
  pack.role = plugin.role;
  if (pack.version.empty()) pack.version = plugin.version;
  if (pack.summary.empty()) pack.summary = or_empty(plugin.summary);
  for (std::string& need : split(or_empty(plugin.needs))) pack.needs.push_back(std::move(need));
}

class Chooser {
 public:
  Chooser(const Options& options, Packs& packs)
      : options_(options), packs_(packs), disable_(options.disable) {
    disable_.insert(disable_.end(), options.disable_if_present.begin(),
                    options.disable_if_present.end());
  }

  void choose() {
    for (Pack& pack : packs_.found) {
      if (!pack.manifest.empty() && !refused(pack)) attempt(pack, read_manifest);
    }
    for (Pack& pack : packs_.found) {
      if (pack.on_by_default || asked_for(pack)) enable(pack);
    }
    require_known(options_.enable, "--enable");
    require_known(options_.disable, "--disable");
    while (drop_a_dependant()) {
    }
    for (Pack& pack : packs_.found) {
      if (!pack.enabled) packs_.absent.insert(pack.id);
      if (!pack.enabled && options_.describe_disabled) describe(pack);
    }
    for (const auto& [id, pack] : on_) packs_.absent.erase(id);
  }

  void order() {
    std::vector<Pack*> waiting;
    for (const bool bundled : {true, false}) {
      for (const auto& [id, pack] : on_) {
        if (pack->bundled == bundled) waiting.push_back(pack);
      }
    }
    while (!waiting.empty()) {
      const auto ready = std::find_if(waiting.begin(), waiting.end(),
                                      [&](const Pack* pack) { return awaited(*pack) == nullptr; });
      if (ready == waiting.end()) refuse_cycle(waiting.front());
      place(**ready);
      waiting.erase(ready);
    }
    place(packs_.host);
  }

 private:
  static bool names(const std::vector<std::string>& list, const Pack& pack) {
    return among(list, pack.id) || among(list, pack.stem);
  }
  bool asked_for(const Pack& pack) const {
    return names(options_.enable, pack) || among(options_.enable, pack.group);
  }
  // A pack's own name outranks its group's.
  bool refused(const Pack& pack) const {
    return names(disable_, pack) || (among(disable_, pack.group) && !names(options_.enable, pack));
  }

  static void attempt(Pack& pack, void (*step)(Pack&)) {
    try {
      step(pack);
    } catch (const std::exception& error) {
      throw pack.blame(fmt::format("{} cannot be loaded: {}", pack.path, error.what()));
    }
  }

  // Being broken is a good reason to be disabled, so that is no error here.
  static void describe(Pack& pack) {
    try {
      if (!pack.manifest.empty() && pack.version.empty()) read_manifest(pack);
      if (!pack.library.empty() && !pack.plugin) open_library(pack);
    } catch (const std::exception& error) {
      pack.summary = error.what();
    }
  }

  void enable(Pack& pack) {
    if (pack.enabled || refused(pack)) return;
    if (!pack.library.empty()) attempt(pack, open_library);
    if (refused(pack)) return;  // Its id may not be its file's name.
    if (pack.id == packs_.host.id) throw pack.blame(pack.path + " has the host's own id");
    if (const auto [first, fresh] = on_.emplace(pack.id, &pack); !fresh) {
      throw pack.blame(fmt::format(R"(two packs have the id "{}": {} and {})", pack.id,
                                   first->second->path, pack.path));
    }
    pack.enabled = true;
    for (const std::string& need : pack.needs) {
      for (Pack& other : packs_.found) {
        if (other.id == needed_id(need)) enable(other);
      }
    }
  }

  std::vector<std::string> known_names() const {
    std::vector<std::string> known;
    for (const Pack& pack : packs_.found) {
      known.insert(known.end(), {pack.id, pack.stem});
      if (!pack.group.empty()) known.push_back(pack.group);
    }
    return known;
  }

  void require_known(const std::vector<std::string>& given, const char* option) const {
    for (const std::string& name : given) {
      if (among(known_names(), name)) continue;
      throw Error(R"({}: there is no pack or group "{}"{})", option, name,
                  suggestion(name, known_names()));
    }
  }

  bool drop_a_dependant() {
    for (const auto& [id, pack] : on_) {
      for (const std::string& need : pack->needs) {
        const std::string needed = needed_id(need);
        if (on_.contains(needed)) continue;
        const auto is_it = [&](const Pack& other) { return other.id == needed; };
        if (std::none_of(packs_.found.begin(), packs_.found.end(), is_it)) {
          throw pack->blame(fmt::format(R"({} needs "{}", which is not installed{})", id, needed,
                                        suggestion(needed, known_names())));
        }
        packs_.notices.push_back(fmt::format("{} is disabled too, as it needs {}", id, needed));
        pack->enabled = false;
        on_.erase(pack->id);
        return true;
      }
    }
    return false;
  }

  // Calls visit(need, pack) for each loaded pack that must come before this one.
  template <class Visit>
  void each_foundation(const Pack& pack, Visit visit) const {
    for (const auto* list : {&pack.needs, &pack.optional}) {
      for (const std::string& need : *list) {
        if (const auto found = on_.find(needed_id(need)); found != on_.end()) {
          visit(need, *found->second);
        }
      }
    }
  }

  const Pack* awaited(const Pack& pack) const {
    const Pack* unplaced = nullptr;
    each_foundation(pack, [&](const std::string& /*need*/, const Pack& other) {
      if (other.foundations.empty()) unplaced = &other;
    });
    return unplaced;
  }

  [[noreturn]] void refuse_cycle(const Pack* pack) const {
    // A walk as long as there are packs ends inside the cycle.
    for (size_t i = 0; i < on_.size(); ++i) pack = awaited(*pack);
    std::string cycle = pack->id;
    for (const Pack* next = awaited(*pack); next != pack; next = awaited(*next)) {
      cycle += " needs " + next->id + ", which";
    }
    throw pack->blame(fmt::format("there is a cycle: {} needs {}", cycle, pack->id));
  }

  static void require_version(const Pack& pack, std::string_view need, const Pack& other) {
    const size_t sign = need.find(">=");
    if (sign == std::string_view::npos) return;
    try {
      if (parse_version(other.version) >= parse_version(trimmed(need.substr(sign + 2)))) return;
      throw Error("the one here is {}", other.version);
    } catch (const Error& error) {
      throw pack.blame(fmt::format("{} needs {}, but {}", pack.id, need, error.what()));
    }
  }

  void place(Pack& pack) {
    pack.index = packs_.loaded.size();
    pack.foundations.resize(on_.size() + 1);
    pack.foundations[pack.index] = true;
    each_foundation(pack, [&](const std::string& need, const Pack& other) {
      require_version(pack, need, other);
      for (size_t i = 0; i <= other.index; ++i) {
        if (other.foundations[i]) pack.foundations[i] = true;
      }
    });
    if (pack.enabled) pack.files = content_files(pack);
    packs_.loaded.push_back(&pack);
  }

  const Options& options_;
  Packs& packs_;
  std::vector<std::string> disable_;
  std::map<std::string, Pack*> on_;
};

}  // namespace

Version parse_version(std::string_view text) {
  Version version{};
  std::string_view rest = text;
  for (int64_t& part : version) {
    const size_t dot = rest.find('.');
    part = parse_integer(rest.substr(0, dot)).value_or(-1);
    if (part < 0) break;
    if (dot == std::string_view::npos) return version;
    rest.remove_prefix(dot + 1);
  }
  throw Error(R"("{}" is not a version such as "1.2.0")", text);
}

std::string needed_id(std::string_view need) {
  return std::string(trimmed(need.substr(0, need.find(">="))));
}

const char* role_name(spn_role role) {
  return std::array{"rules", "cosmetic", "front", "tool"}.at(role);
}

Error Pack::blame(std::string_view reason) const {
  return Error("{} (--disable {} does without it)", reason, is_identifier(stem) ? stem : id);
}

Packs::Packs(const Options& options) {
  discover(options, *this);
  Chooser chooser(options, *this);
  chooser.choose();
  chooser.order();
}

}  // namespace spn::host
