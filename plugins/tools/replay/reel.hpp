#pragma once

#include <spinneret/reels.hpp>
#include <spinneret/seat.hpp>

#include "film_index.hpp"
#include "wire/view_decoder.hpp"

namespace spn::replay {

// A film that is wound to one of its moments, as something that a seat can look at.
class Reel {
 public:
  Reel(const Tool& tool, const std::string& path, int32_t seat) : tool_(tool), film_(tool) {
    try {
      film_.read(path, seat);
      if (film_.length() == 0)
        throw Failure(fmt::format("{} holds nothing that seat {} saw", path, seat));
    } catch (const Failure& failure) {
      trouble_ = failure.what();
    }
  }

  const FilmIndex& film() const { return film_; }
  // Why it stops short of the file's end, or null.
  const char* trouble() const { return trouble_.empty() ? nullptr : trouble_.c_str(); }
  int64_t position() const { return position_; }

  // Before anything is linked there. The seat must be closed before this is gone.
  void show_at(const Seat& seat) {
    seat.set_scenery(film_.scenery);
    seat.sit_remote(*this);
  }

  // To that moment, or the nearest that there is.
  void wind(int64_t moment) {
    if (film_.length() == 0) throw Failure(trouble_);
    moment = std::clamp<int64_t>(moment, 0, film_.length() - 1);
    const int64_t whole = film_.whole_up_to(moment);
    for (int64_t next = position_ > moment || position_ < whole ? whole : position_ + 1;
         next <= moment; ++next) {
      show(next);
    }
  }

  const View& view(uint32_t parts) { return view_decoder_.look(parts); }

  const Answer& ask(const Question& question) {
    const Command& subject = question.command;
    answer_ = {.size = sizeof answer_};
    if (question.topic != SPN_ASK_ABOUT || subject.slot != 0) return answer_;
    const std::vector<Row>& ledgers = film_.scenery.ledgers;
    const auto ledger = std::find(ledgers.begin(), ledgers.end(), subject.choice);
    if (!subject.choice && subject.target == view(0).at) {
      answer_.lines = lend(pages_[about_the_hero].lines);
    } else if (ledger != ledgers.end()) {
      answer_.lines =
          lend(pages_[first_ledger + static_cast<int32_t>(ledger - ledgers.begin())].lines);
    }
    return answer_;
  }

  Reply submit(const Command& /*command*/) { return {SPN_REFUSED}; }
  void fail(const char* reason) const { tool_.fail(reason); }

 private:
  struct PageText {
    std::string bytes;
    std::vector<Phrase> lines;
  };

  void show(int64_t moment) try {
    const FilmIndex::Still still = film_.still(moment);
    const auto frame = wire::decode<Frame>(still.row_numbers, still.frame);
    if (frame.change.whole != (film_.whole_up_to(moment) == moment))
      throw wire::Garbled("a frame is not what its shot says");
    position_ = -1;       // Until all of it has been taken in.
    view(SPN_VIEW_CUES);  // So that those of earlier moments are let go.
    view_decoder_.apply(still.row_numbers, frame.change);
    if (view(0).turn != film_.turn_at(moment)) throw wire::Garbled("a part of it is missing");
    if (frame.change.whole) pages_.clear();
    for (const wire::Patch& patch : frame.pages) turn_page(still.row_numbers, patch);
    position_ = moment;
  } catch (const wire::Garbled& fault) {
    throw Failure(
        fmt::format("the film is damaged at turn {}: {}", film_.turn_at(moment), fault.what()));
  }

  void turn_page(const wire::RowNumbers& row_numbers, const wire::Patch& patch) {
    if (patch.section < 0 || patch.section >= first_ledger + most_ledgers)
      throw wire::Garbled("it has no such page");
    PageText& page = pages_[patch.section];
    page.bytes = patch.applied_to(page.bytes);
    size_t size = 0;
    for (const auto& [number, sheet] : pages_) size += sheet.bytes.size();
    if (size > wire::Patch::largest_section) throw wire::Garbled("its pages are over 4 MiB");
    if (patch.section == ledger_list) {
      film_.scenery.ledgers = wire::decode<std::vector<Row>>(row_numbers, page.bytes);
    } else {
      page.lines = wire::decode<std::vector<Phrase>>(row_numbers, page.bytes);
    }
  }

  const Tool& tool_;
  FilmIndex film_;
  std::string trouble_;
  int64_t position_ = -1;
  wire::ViewDecoder view_decoder_;
  std::map<int32_t, PageText> pages_;
  Answer answer_{};
};

}  // namespace spn::replay

struct spn_reel : spn::replay::Reel {
  using Reel::Reel;

  std::string complaint;  // Of the last winding.
};

namespace spn::replay {

class ReelService : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_reels{.open = slot<&ReelService::open>,
                              .close = slot<&ReelService::close>,
                              .show_at = slot<&ReelService::show_at>,
                              .find = slot<&ReelService::find>,
                              .wind = slot<&ReelService::wind>});
  }

  explicit ReelService(const Context& context) : Tool(context) {}

 private:
  spn_reel* open(const char* path, int32_t seat, spn_reel_extent& extent) {
    auto* reel = new spn_reel(*this, path, seat);
    extent = {reel->film().length(), reel->film().last_turn(), reel->trouble()};
    return reel;
  }
  void close(spn_reel* reel) { delete reel; }
  void show_at(spn_reel& reel, spn_seat* seat) { reel.show_at(Seat::borrow(*this, seat)); }
  int64_t find(spn_reel& reel, int32_t turn) { return reel.film().find(turn); }

  const char* wind(spn_reel& reel, int64_t moment) try {
    reel.wind(moment);
    return nullptr;
  } catch (const Failure& failure) {
    reel.complaint = failure.what();
    return reel.complaint.c_str();
  }
};

}  // namespace spn::replay
