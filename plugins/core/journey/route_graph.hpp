// A row of table "routes", and the graph that it describes.
#pragma once

#include <algorithm>
#include <spinneret/journey.hpp>

namespace spn::journey {

struct Insertion {
  Row stage;
  Row after;

  static void describe(Fields<Insertion>& field) {
    field(&Insertion::stage, "stage", "The stage to add").of("stages").required();
    field(&Insertion::after, "after",
          "The stage it follows, or the fork that that is on; with none, it comes first")
        .of("stages");
  }
};

struct Fork {
  List<Row> stages;
  Row instead_of;

  static void describe(Fields<Fork>& field) {
    field(&Fork::stages, "stages", "The other way, in order").of("stages").required();
    field(&Fork::instead_of, "instead_of", "The stage that it goes round").of("stages").required();
  }
};

struct Branch {
  List<Row> stages;
  List<Row> from;
  Text pool{};

  static void describe(Fields<Branch>& field) {
    field(&Branch::stages, "stages", "In order. The last one's exit leads back")
        .of("stages")
        .required();
    field(&Branch::from, "from", "Its stairs are on one of these; with none, only travel leads in")
        .of("stages");
    field(&Branch::pool, "pool", "Any word. Of the branches that share it, a run offers one");
  }
};

struct Route {
  List<Row> stages;
  List<Insertion> insert;
  List<Fork> forks;
  List<Branch> branches;
  Row continues = no_row;
  Row prize = no_row;
  int32_t level_cost = 100;

  static constexpr auto type_name = "route";
  static void describe(Fields<Route>& field) {
    field(&Route::stages, "stages", "From the way in to the prize").of("stages").required();
    field(&Route::insert, "insert", "Stages that packs add in the middle, through \"insert+\"");
    field(&Route::forks, "forks", "Other ways that the party may choose");
    field(&Route::branches, "branches", "Side branches, which the party may enter or pass by");
    field(&Route::continues, "continues",
          "A route whose insertions and guises it shares. Saves from before that one forked go on "
          "along this")
        .of("routes");
    field(&Route::prize, "prize", "What lies at the end, and wins when carried out")
        .of("items")
        .required();
    field(&Route::level_cost, "level_cost", "Percent of the usual experience that a level takes")
        .range(1, 10'000);
  }
};

// A route is a row of legs. The party crosses each by one of its ways, so a leg with several is a
// fork. It follows from the content alone.
class RouteGraph {
 public:
  using Way = std::vector<Row>;
  using Leg = std::vector<Way>;

  // Where a stage is: on a way of a leg, or else on a branch.
  struct Spot {
    std::span<const Row> way;  // Empty if it is not on the route.
    size_t index = 0;          // In the way.
    size_t leg = 0;
    const Branch* branch = nullptr;

    bool is_first() const { return index == 0; }
    bool is_last() const { return index + 1 == way.size(); }
  };

  RouteGraph(RouteGraph&&) = default;  // A copy's spots would point into the original.
  RouteGraph(const Context& content, const Facet<Route>& routes, Row route)
      : content_(content), route_(route) {
    const Route& design = routes[route];
    legs_.reserve(design.stages.size + design.insert.size);
    for (const Row stage : design.stages) add_leg(stage, legs_.size());
    std::vector<Fork> waiting(begin(design.forks), end(design.forks));
    add_forks(waiting);
    for (const Insertion& insertion : design.insert) {
      insert(insertion);
      add_forks(waiting);
    }
    if (design.continues) inherit(routes[design.continues]);
    for (const Fork& fork : waiting) leave_out("fork", fork.stages);
    if (legs_.empty()) throw Failure("route " + name_of(route) + " has no stages");
    for (const Leg& end : {legs_.front(), legs_.back()}) {
      if (end.size() > 1) reject("forks at its first or last stage", end.front().front());
    }
    for (const Branch& branch : design.branches) add_branch(branch);
    index_spots();
  }

  Row route() const { return route_; }
  std::span<const Leg> legs() const { return legs_; }
  std::span<const Branch* const> branches() const { return branches_; }
  bool forks() const {
    return std::ranges::any_of(legs_, [](const Leg& leg) { return leg.size() > 1; });
  }
  bool has(Row stage) const { return !find(stage).way.empty(); }
  bool has_on_a_leg(Row stage) const { return has(stage) && find(stage).branch == nullptr; }

  Spot find(Row stage) const {
    const size_t place = size_t{stage} - first_indexed_;
    return place < spots_.size() ? spots_[place] : search(stage);
  }

  // Leg by leg, and then the branches.
  std::vector<Row> every_stage() const {
    std::vector<Row> stages;
    for (const Leg& leg : legs_) {
      for (const Way& way : leg) stages.insert(stages.end(), way.begin(), way.end());
    }
    for (const Branch* branch : branches_)
      stages.insert(stages.end(), begin(branch->stages), end(branch->stages));
    return stages;
  }

 private:
  static size_t index_in(std::span<const Row> way, Row stage) {
    return static_cast<size_t>(std::ranges::find(way, stage) - way.begin());
  }

  Spot search(Row stage) const {
    for (size_t leg = 0; leg < legs_.size(); ++leg) {
      for (const Way& way : legs_[leg]) {
        if (const size_t index = index_in(way, stage); index < way.size()) return {way, index, leg};
      }
    }
    for (const Branch* branch : branches_) {
      const std::span<const Row> way = span(branch->stages);
      if (const size_t index = index_in(way, stage); index < way.size())
        return {.way = way, .index = index, .branch = branch};
    }
    return {};
  }

  // Once the graph has its last shape, since every view asks where its stage is.
  void index_spots() {
    const std::vector<Row> stages = every_stage();
    const auto [first, last] = std::ranges::minmax(stages);
    first_indexed_ = first;
    spots_.resize(size_t{last} - first_indexed_ + 1);
    for (const Row stage : stages) spots_[size_t{stage} - first_indexed_] = search(stage);
  }

  void add_leg(Row stage, size_t place) {
    if (has(stage)) reject("repeats", stage);
    legs_.emplace(legs_.begin() + static_cast<ptrdiff_t>(place))->push_back(Way{stage});
  }

  // After the whole of a fork, so that it is met whichever way is taken.
  void insert(const Insertion& insertion) {
    const auto [stage, after] = insertion;
    if (after && !has(after)) reject("inserts after a stage it lacks", after);
    add_leg(stage, after ? find(after).leg + 1 : 0);
  }

  void inherit(const Route& other) {
    for (const Insertion& insertion : other.insert) {
      if (!has(insertion.stage) && (!insertion.after || has(insertion.after))) insert(insertion);
    }
  }

  // A pack may have replaced the route's stages, and with them the place for a fork or a branch.
  void add_forks(std::vector<Fork>& waiting) {
    for (auto fork = waiting.begin(); fork != waiting.end();) {
      if (!has(fork->instead_of) || !are_new(fork->stages)) {
        ++fork;
        continue;
      }
      legs_[find(fork->instead_of).leg].push_back(copy_of(fork->stages));
      fork = waiting.erase(fork);
    }
  }

  void add_branch(const Branch& branch) {
    const auto is_here = [this](Row stage) { return has_on_a_leg(stage); };
    const bool rooted = branch.from.size == 0 || std::ranges::any_of(span(branch.from), is_here);
    if (!are_new(branch.stages) || !rooted) return leave_out("branch", branch.stages);
    branches_.push_back(&branch);
  }

  bool are_new(const List<Row>& stages) const {
    if (stages.size == 0)
      throw Failure("route " + name_of(route_) + " has a fork or a branch with no stages");
    for (const Row stage : stages) {
      if (std::ranges::count(span(stages), stage) > 1) reject("repeats", stage);
    }
    return std::ranges::none_of(span(stages), [this](Row stage) { return has(stage); });
  }

  void leave_out(const char* what, const List<Row>& stages) const {
    content_.log(SPN_LOG_WARN, "route " + name_of(route_) + " has no place for the " + what +
                                   " of " + name_of(stages.size > 0 ? stages.data[0] : route_) +
                                   ", which is left out");
  }

  [[noreturn]] void reject(const char* fault, Row stage) const {
    throw Failure("route " + name_of(route_) + " " + fault + ": " + name_of(stage));
  }

  std::string name_of(Row row) const { return std::string(content_.id_of(row)); }

  Context content_;
  Row route_;
  std::vector<Leg> legs_;
  std::vector<const Branch*> branches_;
  size_t first_indexed_ = 0;
  std::vector<Spot> spots_;  // By row, from that one.
};

}  // namespace spn::journey
