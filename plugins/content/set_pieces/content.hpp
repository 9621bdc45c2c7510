// What content says about set pieces.
#pragma once

#include <spinneret/context.hpp>
#include <spinneret/counters.hpp>

namespace spn::set_pieces {

enum class Zone : int32_t { room, door, outside };

// Some tiles of a set piece: where they may be, what is put on them, and how they are got past.
struct Part {
  Row site = no_row;

  Zone zone = Zone::room;
  Point depth{0, 100};
  Point steps{0, 10'000};
  Row near = no_row;
  Point distance{1, 1};
  int32_t apart = 1;
  Roll count{.bonus = 1};
  int32_t share = 0;

  Row terrain = no_row;
  Row put = no_row;
  Row carried_by = no_row;
  bool asleep = false;
  bool lodges = false;
  bool hosts = false;

  bool goal = false;
  int32_t reach = 1;
  Row opened_by = no_row;

  static void describe(Fields<Part>& field) {
    field(&Part::site, "site", "Its name, for other parts and for the verb \"sites\"").of("sites");
    field(&Part::zone, "in", "The room, its one doorway, or the rest of the map")
        .of("room,door,outside");
    field(&Part::depth, "depth", "From and to, in percent of the longest walk from the door");
    field(&Part::steps, "steps", "From and to, in steps from the door");
    field(&Part::near, "near", "An earlier part").of("sites");
    field(&Part::distance, "distance", "The least and the most tiles that count as near");
    field(&Part::apart, "apart", "The least distance between its own tiles").range(1, 100);
    field(&Part::count, "count", "How many tiles. With fewer, the set piece does not fit");
    field(&Part::share, "share", "In place of a count, the percent of the tiles that would do")
        .range(0, 100);
    field(&Part::terrain, "terrain", "Laid on each").of("terrain");
    field(&Part::put, "put", "Put on each").of("monsters,items,objects,lots");
    field(&Part::carried_by, "carried_by", "Put there too. Its first monster carries the items")
        .of("monsters,lots");
    field(&Part::asleep, "asleep", "Its monsters are asleep");
    field(&Part::lodges, "lodges", "What it puts is the prize of another set piece, if one fits");
    field(&Part::hosts, "hosts", "It may hold what another lodges, in place of its own");
    field(&Part::goal, "goal", "Each of its tiles must be proved to be in reach");
    field(&Part::reach, "reach", "It can be got at from this far, along a clear line").range(1, 30);
    field(&Part::opened_by, "opened_by",
          "It is shut until that part is in reach, and no obstacle then. It may name itself")
        .of("sites");
  }
};

struct SetPiece {
  List<Part> parts;
  Point tiles{12, 200};
  int32_t least_depth = 3;
  Row notice = no_row;
  List<Row> assumes;

  static constexpr auto type_name = "set_piece";
  static void describe(Fields<SetPiece>& field) {
    field(&SetPiece::parts, "parts", "Fitted in order. No two share a tile").required();
    field(&SetPiece::tiles, "tiles", "The least and the most that its room may have");
    field(&SetPiece::least_depth, "least_depth", "In steps from the door to the room's far end")
        .range(1, 100);
    field(&SetPiece::notice, "notice", "Says what its rule is, as a hero first comes upon it")
        .of("messages");
    field(&SetPiece::assumes, "assumes",
          "What every hero must have to solve it. It is left out if one's pack is off")
        .of("abilities");
  }
};

struct Signpost {
  Row message = no_row;
  TestList needs{};

  static void describe(Fields<Signpost>& field) {
    field(&Signpost::message, "message", "The tracker's words, with the terrain as the subject")
        .of("messages")
        .required();
    field(&Signpost::needs, "needs", "Tests of the hero, without which it is only on the map")
        .of(SPN_TESTS);
  }
};

// A facet of terrain.
struct Signposted {
  Signpost sign;

  static constexpr auto type_name = "signposted";
  static void describe(Fields<Signposted>& field) {
    field(&Signposted::sign, "signpost", "In a set piece, exploring leads up to it once");
  }
};

// A facet of objects.
struct Charted {
  bool on_overview = false;

  static constexpr auto type_name = "charted";
  static void describe(Fields<Charted>& field) {
    field(&Charted::on_overview, "on_overview", "Once seen, it is a place on the overview map");
  }
};

// A facet of stages.
struct Quota {
  Roll drawn{.bonus = 1};
  List<Row> certain;

  static constexpr auto type_name = "quota";
  static void describe(Fields<Quota>& field) {
    field(&Quota::drawn, "set_pieces", "How many are drawn, if its dead ends have room for them");
    field(&Quota::certain, "first_set_pieces", "Fitted before any is drawn").of("set_pieces");
  }
};

}  // namespace spn::set_pieces
