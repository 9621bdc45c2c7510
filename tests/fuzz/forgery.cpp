#include "forgery.hpp"

#include <xxhash.h>
#include <zstd.h>

#include <memory>

#include "varint.hpp"

namespace spn::fuzz {
namespace {

constexpr std::string_view save_magic = "SPNS";
constexpr char save_format = 2;
constexpr size_t save_frame_at = 13;

}  // namespace

std::string counted(std::string_view text) {
  std::string bytes;
  varint::append(bytes, text.size());
  return bytes += text;
}

std::string take_counted(std::string_view& bytes) {
  const size_t size = varint::take(bytes).value_or(0);
  std::string text(bytes.substr(0, size));
  bytes.remove_prefix(text.size());
  return text;
}

std::string compressed(std::string_view bytes) {
  const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> zstd(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(zstd.get(), ZSTD_c_checksumFlag, 1);
  ZSTD_CCtx_setParameter(zstd.get(), ZSTD_c_compressionLevel, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  frame.resize(ZSTD_compress2(zstd.get(), frame.data(), frame.size(), bytes.data(), bytes.size()));
  return frame;
}

std::string decompressed(std::string_view frame) {
  std::string bytes(ZSTD_getFrameContentSize(frame.data(), frame.size()), '\0');
  bytes.resize(ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()));
  return bytes;
}

Parts parts_of_save(std::span<const uint8_t> save) {
  const std::string body = decompressed(std::string(save.begin() + save_frame_at, save.end()));
  std::string_view rest = body;
  while (!take_counted(rest).empty()) take_counted(rest);
  varint::take(rest);
  Parts parts{body.substr(0, body.size() - rest.size())};
  while (!rest.empty()) {
    parts.push_back(take_counted(rest) + '\0');
    parts.back() += take_counted(rest);
  }
  return parts;
}

std::vector<uint8_t> sealed_save(const Parts& parts) {
  std::string body;
  for (const std::string_view part : parts) {
    const size_t gap = body.empty() ? std::string::npos : part.find('\0');
    body += gap == std::string::npos ? std::string(part)
                                     : counted(part.substr(0, gap)) + counted(part.substr(gap + 1));
  }
  return sealed_frame(compressed(body));
}

std::vector<uint8_t> sealed_frame(std::string_view frame) {
  const std::string checked = save_format + std::string(frame);
  XXH64_canonical_t checksum;
  XXH64_canonicalFromHash(&checksum, XXH3_64bits(checked.data(), checked.size()));
  const std::string save = std::string(save_magic) +
                           std::string(std::begin(checksum.digest), std::end(checksum.digest)) +
                           checked;
  return {save.begin(), save.end()};
}

}  // namespace spn::fuzz
