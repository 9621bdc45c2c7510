// Finds the packs in what `pack add` is given: a folder, an archive, or the URL of an archive or of
// a git repository. What it has unpacked is deleted with it.
#pragma once

#include "download.hpp"
#include "pack_copy.hpp"
#include "unpacker.hpp"

namespace spn::workshop {

struct Offer {
  PackFolder pack;
  fs::path shown_as;  // For its folder, in messages.
  Origin origin;
};

class PackFetcher {
 public:
  explicit PackFetcher(const Tool& tool) : tool_(tool), staging_(tool.folder(SPN_FOLDER_DATA)) {}

  std::vector<Offer> fetch(const std::string& source) {
    std::error_code absent;
    const bool is_remote = is_url(source) && !fs::exists(source, absent);
    if (!is_remote && !fs::exists(source, absent))
      throw Failure(source + ": there is no such folder or archive");
    const std::string lasting = is_remote ? source : fs::canonical(source).native();
    if (!is_remote && (!fs::is_regular_file(source) || source.ends_with(".so")))
      return {offer_of(source, source, lasting)};

    const fs::path place = staging_.path() / std::to_string(++fetched_);
    const fs::path unpacked = place / "files" / bare_name_of(source);
    const std::string shown = public_form_of(source);
    fs::create_directories(place);
    Unpacker(is_remote ? Download(source, place).fetch() : fs::path(source), shown)
        .unpack(unpacked);
    return offers_in(unpacked, shown, lasting);
  }

  // Nothing if its source still holds what was installed.
  std::optional<Offer> fetch_update(const PackFolder& installed) {
    const std::optional<Origin> origin = Origin::of(installed);
    if (!origin)
      throw Failure("where it came from is not known; give that to `spinneret pack add`");
    for (const Offer& offer : fetch(origin->source)) {
      if (offer.pack.id != installed.id) continue;
      return offer.origin.checksum == origin->checksum ? std::nullopt : std::optional(offer);
    }
    throw Failure(public_form_of(origin->source) + " no longer holds it");
  }

 private:
  Offer offer_of(const fs::path& folder, const fs::path& shown, const std::string& source) const {
    const PackFolder pack = shareable_pack(tool_, folder);
    return {pack, shown, {source, PackFiles(pack).checksum()}};
  }

  std::vector<Offer> offers_in(const fs::path& unpacked, const std::string& shown,
                               const std::string& source) const {
    const auto as_shown = [&](std::string message) {
      replace_all(message, fs::canonical(unpacked), shown);
      return message;
    };
    std::vector<Offer> offers;
    try {
      for (const PackFolder& pack : packs_at(tool_, fs::canonical(unpacked))) {
        if (pack.path != pack.library)
          offers.push_back(offer_of(pack.path, as_shown(pack.path), source));
      }
    } catch (const Failure& failure) {
      throw Failure(as_shown(failure.what()));
    }
    if (offers.empty()) throw Failure(shown + " holds no folder with a pack.json");
    return offers;
  }

  const Tool& tool_;
  Staging staging_;
  int fetched_ = 0;
};

}  // namespace spn::workshop
