// A stranger's region: a generator that marks a beacon, and an errand that shuts the way on until
// the beacon has been stood on.
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>

namespace {

struct Field {
  int32_t width = 160;
  spn::Row beacon = spn::no_row;

  static void describe(spn::Fields<Field>& field) {
    field(&Field::width, "width");
    field(&Field::beacon, "beacon").of("sites");
  }
};

struct Unlit {
  static constexpr auto type_name = "unlit";
};

class Heath : public spn::Rules {
 public:
  static void declare(spn::Declarations& declare) {
    declare.component<Unlit>();
    spn::declare_generator<&Heath::generate>(declare, "heath");
  }

  explicit Heath(const Context& context) : Rules(context) {
    on<&Heath::claim>("claim the beacon", SPN_PRIORITY_AMEND);
    on<&Heath::light>("light the beacon");
    on<&Heath::shut>("shut the way", SPN_PRIORITY_VETO);
  }

 private:
  spn::Ground generate(const Field& field, spn::Row stage) {
    const std::vector<spn::Row> terrain(static_cast<size_t>(field.width) * 60, floor_);
    const spn::Entity map = grid_.create_map({stage, field.width, 60, terrain.data()});
    journey_.mark_site({.tag = field.beacon, .map = map, .at = {field.width / 2, 50}});
    return {map, {1, 30}, {158, 30}};
  }

  void claim(const spn::OnMapMade& made) {
    for (const spn::Entity site : places_[made.map].sites) unlit_.add(site);
  }

  void light(const spn::OnMoved& moved) {
    for (const spn::Entity site : unlit_) {
      if (sites_[site].at == moved.to.at) unlit_.remove(site);
    }
  }

  spn::Verdict shut(const spn::OnLeaving& leaving) {
    return leaving.onward && unlit_.begin() != unlit_.end() ? SPN_VETO : SPN_CARRY_ON;
  }

  spn::Grid grid_{*this};
  spn::Journey journey_{*this};
  spn::Components<Unlit> unlit_{*this};
  spn::Components<spn::Place> places_{*this};
  spn::Components<spn::Site> sites_{*this};
  spn::Row floor_ = row("terrain", "floor");
};

}  // namespace

SPN_EXPORT = spn::plugin<Heath>({.id = "heath", .version = "1.0.0", .needs = "journey"});
