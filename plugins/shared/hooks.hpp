// For a plugin that lets traits or statuses do something at a moment of its choosing.
#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>

namespace spn {

// The rows of a table that have effects under one key of a facet.
class Hooks {
 public:
  template <class T>
  Hooks(const Context& context, const char* table, EffectList T::*key)
      : effects_(context), stats_(context) {
    const Facet<T> facet(context);
    for (const Row row : context.rows(table)) {
      const T* found = facet.find(row);
      if (found != nullptr && (found->*key).size > 0) hooks_.push_back({row, &(found->*key)});
    }
  }

  // Runs on the target, on the owner's account, those for which `applies(row)` holds.
  template <class Applies>
  void run_if(Applies applies, Entity owner, Entity target) const {
    for (const Hook& hook : hooks_) {
      if (applies(hook.row)) effects_.run_on(*hook.effects, target, {owner, hook.row});
    }
  }

  // Those of the traits that the owner has.
  void run(Entity owner, Entity target) const {
    run_if([&](Row trait) { return stats_.has(owner, trait); }, owner, target);
  }

 private:
  struct Hook {
    Row row;
    const EffectList* effects;
  };

  Effects effects_;
  Stats stats_;
  std::vector<Hook> hooks_;
};

}  // namespace spn
