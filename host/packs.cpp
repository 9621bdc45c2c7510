// Chooses which of the packs that were found are on, and puts those in load order.
#include "packs.hpp"

#include <list>

namespace spn::host {
namespace {

void open_library(Pack& pack) {
  load_plugin(pack);
  const spn_plugin& plugin = *pack.plugin;
  const string_view id = identifier(Name(plugin.id));
  if (!pack.manifest.empty() && pack.id != id) throw Error("its library has the id {}", id);
  const auto version = parse_version(Name(plugin.version));
  if (!pack.manifest.empty() && parse_version(pack.version) != version)
    throw Error("it is version {}, but its library is {}", pack.version, plugin.version);
  pack.id = id;
  pack.role = plugin.role;
  if (pack.version.empty()) pack.version = plugin.version;
  if (pack.summary.empty()) pack.summary = Name(plugin.summary);
  add_needs(Name(plugin.needs), pack.needs);
}

void blaming(Pack& pack, const auto& step) {
  try {
    step();
  } catch (const std::exception& error) {
    throw pack.blame(format("{} cannot be loaded: {}", pack.path, error.what()));
  }
}

// Being broken is a good reason to be disabled, so that is no error here.
void describe_disabled(Pack& pack, Arena& arena) {
  try {
    if (!pack.manifest.empty() && pack.version.empty()) read_manifest(pack, arena);
    if (!pack.library.empty() && !pack.plugin) open_library(pack);
  } catch (const std::exception& error) {
    pack.summary = error.what();
  }
}

// A kept version stands in for the installed pack of its id, unless that is the same version or was
// named by --pack.
void choose_between_versions(Packs& packs) {
  for (Pack& kept : packs.found) {
    if (!kept.kept) continue;
    const auto is_rival = [&](const Pack& pack) { return !pack.kept && pack.id == kept.id; };
    kept.shadowed = std::any_of(packs.found.begin(), packs.found.end(), [&](const Pack& pack) {
      return is_rival(pack) && (pack.named || pack.version == kept.version);
    });
    for (Pack& pack : packs.found) {
      if (is_rival(pack)) pack.shadowed = !kept.shadowed;
    }
  }
}

using PacksById = std::map<string, Pack*>;

class PackChooser {
 public:
  PackChooser(const Options& options, Packs& packs) : options_(options), packs_(packs) {}

  // Returns those that are on.
  PacksById choose() {
    for (Pack& pack : packs_.found) {
      if (!pack.manifest.empty() && !is_refused(pack))
        blaming(pack, [&] { read_manifest(pack, packs_.documents); });
      by_id_[pack.id].push_back(&pack);
    }
    choose_between_versions(packs_);
    for (Pack& pack : packs_.found) {
      if (pack.named) enable(pack);
    }
    for (Pack& pack : packs_.found) {
      enable_if_wanted(pack);
      known_.insert(known_.end(), {pack.id, pack.stem, pack.group});
    }
    std::erase(known_, "");
    for (const string& name : options_.enable) require_known("--enable", name);
    for (const string& name : options_.disable) require_known("--disable", name);
    for (const string& name : options_.standing_choices) {
      if (!among(known_, name))
        packs_.notices.push_back("packs.json: " + spelt_out(no_such("pack", name, known_)));
    }
    require_essentials();
    while (drop_a_dependant()) {
    }
    for (Pack& pack : packs_.found) {
      if (pack.enabled) continue;
      packs_.absent.push_back(pack.id);
      if (options_.describe_disabled) describe_disabled(pack, packs_.documents);
    }
    return on_;
  }

 private:
  // How closely the list names the pack: its own name outranks its group's.
  static int rank(const Words& list, const Pack& pack) {
    if (among(list, pack.id) || among(list, pack.stem)) return 2;
    return !pack.group.empty() && among(list, pack.group) ? 1 : 0;
  }

  bool serves_other_subcommands(const Pack& pack) const {
    if (!options_.arguments || pack.subcommands.empty()) return false;
    const auto is_named = [&](const string& name) { return among(*options_.arguments, name); };
    return std::none_of(pack.subcommands.begin(), pack.subcommands.end(), is_named);
  }

  bool is_pinned(const Pack& pack) const { return options_.pinned_rules.contains(pack.id); }

  bool is_refused(const Pack& pack) const {
    if (pack.shadowed) return true;
    if (pack.named) return false;
    if (on_.contains(pack.id) && on_.at(pack.id)->named) return true;
    if (is_pinned(pack)) return false;
    // The command line outranks the user's standing choices.
    const int asked = rank(options_.enable, pack);
    if (const int refused = rank(options_.disable, pack); refused > 0 || asked == 2)
      return refused >= asked;
    const int refused = rank(options_.disable_if_present, pack);
    return refused > 0 && refused >= std::max(asked, rank(options_.enable_if_present, pack));
  }

  void enable_if_wanted(Pack& pack) {
    const bool is_asked_for = is_pinned(pack) || rank(options_.enable, pack) > 0;
    const bool is_wanted = pack.on_by_default || rank(options_.enable_if_present, pack) > 0;
    pack.idle = is_wanted && !is_asked_for && serves_other_subcommands(pack) && !is_refused(pack);
    if (is_asked_for || (is_wanted && !pack.idle)) enable(pack);
  }

  void enable(Pack& pack, bool rules_need_it = false) {
    if (pack.enabled || is_refused(pack)) return;
    if (!pack.library.empty() && !pack.plugin) blaming(pack, [&] { open_library(pack); });
    if (is_refused(pack)) return;  // Its id may not be its file's name.
    const bool shapes_rules = pack.role == SPN_ROLE_RULES;
    if (shapes_rules && !options_.pinned_rules.empty() && !is_pinned(pack) && !rules_need_it)
      return;
    if (pack.id == packs_.host.id) throw pack.blame(pack.path + " has the host's own id");
    const auto [first, fresh] = on_.emplace(pack.id, &pack);
    if (!fresh) throw pack.blame(format("{} and {} have one id", first->second->path, pack.path));
    pack.enabled = true;
    for (const Need& need : pack.needs) {
      for (Pack* other : by_id_[need.id]) enable(*other, shapes_rules);
    }
  }

  void require_known(string_view asker, const string& name) const {
    if (!among(known_, name)) throw Error("{}: {}", asker, no_such("pack", name, known_));
  }

  void require_essentials() const {
    for (const auto& [id, pack] : on_) {
      for (const Need& need : pack->needs) {
        if (pack->essential && !on_.contains(need.id))
          throw Error("the game cannot run without {}, as the pack {} needs it", need.id, id);
      }
    }
  }

  // False if every pack that is on has all that it needs.
  bool drop_a_dependant() {
    for (const auto& [id, pack] : on_) {
      for (const Need& need : pack->needs) {
        if (on_.contains(need.id)) continue;
        if (!among(known_, need.id)) {
          throw pack->blame(format("{} needs {}, which is not installed{}", id, need.spelt(),
                                   suggestion_for(need.id, known_)));
        }
        packs_.notices.push_back(format("{} is disabled too, as it needs {}", id, need.id));
        pack->enabled = false;
        on_.erase(pack->id);
        return true;
      }
    }
    return false;
  }

  const Options& options_;
  Packs& packs_;
  Words known_;  // Every id and group that could be named.
  std::map<string, std::vector<Pack*>> by_id_;
  PacksById on_;
};

// Needs come first, then bundled packs before others, and then it goes by id.
class LoadOrder {
 public:
  LoadOrder(Packs& packs, PacksById on) : packs_(packs), on_(std::move(on)) {}

  void arrange() {
    std::list<Pack*> waiting;
    for (const auto& [id, pack] : on_) {
      find_foundations(*pack);
      waiting.push_back(pack);
    }
    std::stable_partition(waiting.begin(), waiting.end(), std::mem_fn(&Pack::bundled));
    while (!waiting.empty()) {
      const auto next = std::find_if_not(waiting.begin(), waiting.end(), awaited_by);
      if (next == waiting.end()) throw cycle_behind(waiting.front());
      place(**next);
      waiting.erase(next);
    }
    place(packs_.host);
    std::erase_if(packs_.absent, [&](const string& id) { return on_.contains(id); });
  }

 private:
  void find_foundations(Pack& pack) const {
    for (const string& id : pack.conflicts) {
      if (on_.contains(id)) throw pack.blame(format("{} conflicts with {}", pack.id, id));
    }
    for (const std::vector<Need>* list : {&pack.needs, &pack.optional}) {
      for (const Need& need : *list) {
        if (!on_.contains(need.id)) continue;
        const Pack* other = on_.at(need.id);
        if (!need.accepts(other->version)) {
          throw pack.blame(
              format("{} needs {}, but it is {}", pack.id, need.spelt(), other->version));
        }
        pack.foundations[need.id] = other;
      }
    }
  }

  // One of its foundations that has no place yet, or null.
  static const Pack* awaited_by(const Pack* pack) {
    for (const auto& [id, other] : pack->foundations) {
      if (other->builds_on.empty()) return other;
    }
    return nullptr;
  }

  Error cycle_behind(const Pack* pack) const {
    for (size_t i = 0; i < on_.size(); ++i) pack = awaited_by(pack);  // Now it is in the cycle.
    string chain = "there is a cycle: " + pack->id + " needs ";
    for (const Pack* next = awaited_by(pack); next != pack; next = awaited_by(next))
      chain += next->id + ", which needs ";
    return pack->blame(chain + pack->id);
  }

  void place(Pack& pack) {
    pack.index = packs_.loaded.size();
    packs_.loaded.push_back(&pack);
    pack.builds_on.resize(on_.size() + 1);
    pack.builds_on[pack.index] = 1;
    for (const auto& [id, other] : pack.foundations) {
      for (size_t i = 0; i <= other->index; ++i) pack.builds_on[i] |= other->builds_on[i];
    }
    if (pack.enabled) blaming(pack, [&] { pack.files = content_files(pack); });
    for (const Need& need : pack.optional) {
      if (!on_.contains(need.id)) pack.absent.push_back(need.id);
    }
  }

  Packs& packs_;
  PacksById on_;
};

}  // namespace

Packs::Packs(const Options& options) : settings_file(options.settings) {
  discover(options, *this);
  LoadOrder(*this, PackChooser(options, *this).choose()).arrange();
  read_settings(options, *this);
}

}  // namespace spn::host
