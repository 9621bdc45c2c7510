#include "packs.hpp"

#include <list>

#include "pinned_rules.hpp"

namespace spn::host {
namespace {

string needed_id(string_view need) { return string(take_item(need, '>')); }

void open_library(Pack& pack) {
  const spn_plugin& plugin = *(pack.plugin = load_library(pack.library));
  const string id = identifier(Name(plugin.id));
  if (!pack.manifest.empty() && pack.id != id) throw Error("its library has the id {}", id);
  const auto version = parse_version(Name(plugin.version));
  if (!pack.manifest.empty() && parse_version(pack.version) != version)
    throw Error("it is version {}, but its library is {}", pack.version, plugin.version);
  pack.id = id;
  pack.role = plugin.role;
  if (pack.version.empty()) pack.version = plugin.version;
  if (pack.summary.empty()) pack.summary = Name(plugin.summary);
  for (const string& need : items_of(Name(plugin.needs))) pack.needs.push_back(need);
}

void attempt(Pack& pack, const auto& step) try { step(); } catch (const std::exception& error) {
  throw pack.blame(format("{} cannot be loaded: {}", pack.path, error.what()));
}

// Being broken is a good reason to be disabled, so that is no error here.
void describe(Pack& pack, Arena& arena) try {
  if (!pack.manifest.empty() && pack.version.empty()) read_manifest(pack, arena);
  if (!pack.library.empty() && !pack.plugin) open_library(pack);
} catch (const std::exception& error) {
  pack.summary = error.what();
}

class Chooser {
 public:
  Chooser(const Options& options, Packs& packs) : options_(options), packs_(packs) {}

  void choose() {
    for (Pack& pack : packs_.found) {
      if (!pack.manifest.empty() && !refused(pack))
        attempt(pack, [&] { read_manifest(pack, packs_.documents); });
      by_id_[pack.id].push_back(&pack);
    }
    choose_between_versions(packs_);
    for (Pack& pack : packs_.found) {
      if (pack.named) enable(pack);
    }
    for (Pack& pack : packs_.found) {
      const bool wanted = pack.on_by_default || among(options_.enable_if_present, pack.id);
      if (wanted || is_pinned(pack) || rank(options_.enable, pack) > 0) enable(pack);
      known_.insert(known_.end(), {pack.id, pack.stem, pack.group});
    }
    std::erase(known_, "");
    for (const string& name : options_.enable) require_known("--enable", name);
    for (const string& name : options_.disable) require_known("--disable", name);
    require_essentials();
    for (bool dropped = true; dropped;) dropped = drop_a_dependant();
    for (Pack& pack : packs_.found) {
      if (!pack.enabled) packs_.absent.push_back(pack.id);
      if (!pack.enabled && options_.describe_disabled) describe(pack, packs_.documents);
    }
  }

  void order() {
    for (const auto& [id, pack] : on_) find_foundations(*pack);
    std::list<Pack*> waiting;
    for (const auto& [id, pack] : on_) waiting.push_back(pack);
    std::stable_partition(waiting.begin(), waiting.end(), std::mem_fn(&Pack::bundled));
    while (!waiting.empty()) {
      const auto next = std::find_if_not(waiting.begin(), waiting.end(), awaited);
      place(next != waiting.end() ? **next : throw cycle(waiting.front()));
      waiting.erase(next);
    }
    place(packs_.host);
  }

 private:
  void require_essentials() const {
    for (const auto& [id, pack] : on_) {
      for (const string& need : pack->essential ? pack->needs : Words{}) {
        if (!on_.contains(needed_id(need)))
          throw Error("the game cannot run without {}, as the pack {} needs it", need, id);
      }
    }
  }

  // How closely the list names the pack: its own name outranks its group's.
  static int rank(const Words& list, const Pack& pack) {
    if (among(list, pack.id) || among(list, pack.stem)) return 2;
    return !pack.group.empty() && among(list, pack.group) ? 1 : 0;
  }

  bool is_pinned(const Pack& pack) const { return options_.pinned_rules.contains(pack.id); }

  bool refused(const Pack& pack) const {
    if (pack.shadowed) return true;
    if (pack.named || (on_.contains(pack.id) && on_.at(pack.id)->named)) return !pack.named;
    if (is_pinned(pack)) return false;
    const int against =
        std::max(rank(options_.disable, pack), rank(options_.disable_if_present, pack));
    return against > 0 && against >= rank(options_.enable, pack);
  }

  void require_known(string_view asker, const string& name) const {
    if (!among(known_, name)) throw Error("{}: {}", asker, unknown("pack", name, known_).what());
  }

  void enable(Pack& pack, bool rules_need_it = false) {
    if (pack.enabled || refused(pack)) return;
    if (!pack.library.empty() && !pack.plugin) attempt(pack, [&] { open_library(pack); });
    if (refused(pack)) return;  // Its id may not be its file's name.
    const bool shapes_rules = pack.role == SPN_ROLE_RULES;
    if (shapes_rules && !options_.pinned_rules.empty() && !is_pinned(pack) && !rules_need_it)
      return;
    if (pack.id == packs_.host.id) throw pack.blame(pack.path + " has the host's own id");
    const auto [first, fresh] = on_.emplace(pack.id, &pack);
    if (!fresh) throw pack.blame(format("{} and {} have one id", first->second->path, pack.path));
    pack.enabled = true;
    for (const string& need : pack.needs) {
      for (Pack* other : by_id_[needed_id(need)]) enable(*other, shapes_rules);
    }
  }

  bool drop_a_dependant() {
    for (const auto& [id, pack] : on_) {
      for (const string& need : pack->needs) {
        if (on_.contains(needed_id(need))) continue;
        const string reason = format("{} needs {}, which is not ", id, need);
        if (!among(known_, needed_id(need))) throw pack->blame(reason + "installed");
        packs_.notices.push_back(format("{} is disabled too, as it needs {}", id, needed_id(need)));
        pack->enabled = false;
        return on_.erase(pack->id) > 0;
      }
    }
    return false;
  }

  void find_foundations(Pack& pack) const {
    for (const string& id : pack.conflicts) {
      if (on_.contains(id)) throw pack.blame(format("{} conflicts with {}", pack.id, id));
    }
    for (const Words* list : {&pack.needs, &pack.optional}) {
      for (const string& need : *list) {
        if (on_.contains(needed_id(need))) pack.foundations[need] = on_.at(needed_id(need));
      }
    }
  }

  static const Pack* awaited(const Pack* pack) {
    for (const auto& [need, other] : pack->foundations) {
      if (other->builds_on.empty()) return other;
    }
    return nullptr;
  }

  Error cycle(const Pack* pack) const {
    for (size_t i = 0; i < on_.size(); ++i) pack = awaited(pack);  // By now it is in the cycle.
    string chain = "there is a cycle: " + pack->id + " needs ";
    for (const Pack* next = awaited(pack); next != pack; next = awaited(next)) {
      chain += next->id + ", which needs ";
    }
    return pack->blame(chain + pack->id);
  }

  void place(Pack& pack) {
    pack.index = packs_.loaded.size();
    packs_.loaded.push_back(&pack);
    pack.builds_on.resize(on_.size() + 1);
    pack.builds_on[pack.index] = true;
    for (const auto& [need, other] : pack.foundations) try {
        const size_t sign = need.find(">=");
        const string least = sign == string::npos ? "0" : need.substr(sign + 2);
        if (parse_version(other->version) < parse_version(least))
          throw Error("it is {}", other->version);
        for (size_t i = 0; i < pack.index; ++i)
          pack.builds_on[i] = pack.builds_on[i] || other->builds_on[i];
      } catch (const Error& error) {
        throw pack.blame(format("{} needs {}, but {}", pack.id, need, error.what()));
      }
    if (pack.enabled) pack.files = content_files(pack);
    pack.absent = packs_.absent;
    for (const string& need : pack.optional) pack.absent.push_back(needed_id(need));
    std::erase_if(pack.absent, [&](const string& id) { return on_.contains(id); });
  }

  const Options& options_;
  Packs& packs_;
  Words known_;
  std::map<string, std::vector<Pack*>> by_id_;
  std::map<string, Pack*> on_;
};

}  // namespace

Packs::Packs(const Options& options) : settings_file(options.settings) {
  discover(options, *this);
  Chooser chooser(options, *this);
  chooser.choose();
  chooser.order();
  read_settings(options, *this);
}

}  // namespace spn::host
