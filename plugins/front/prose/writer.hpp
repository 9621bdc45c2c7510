// The prose service: nouns, and the template language of look.h.
#pragma once

#include <algorithm>
#include <optional>
#include <spinneret/affixes.hpp>
#include <spinneret/plugin.hpp>
#include <spinneret/prose.hpp>
#include <spinneret/utf8.hpp>

#include "english.hpp"

namespace spn::prose {

class Writer : public Context {
 public:
  explicit Writer(const Context& context) : Context(context), looks_(context), messages_(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_prose{.name = slot<&Writer::name>, .say = slot<&Writer::say>});
  }

 private:
  const char* name(const Noun& noun, spn_article article) { return publish(words(noun, article)); }

  const char* say(const Phrase& phrase) {
    const Message* message = messages_.find(phrase.message);
    if (message == nullptr) return publish("");
    const bool own = is_you(phrase.subject) && message->own_text.size > 0;
    return publish(expand(text(own ? message->own_text : message->text), phrase));
  }

  // Everything leaves through here, so nothing that a pack or a player wrote can steer a terminal.
  const char* publish(std::string_view words) {
    std::string line(words);
    std::replace_if(
        line.begin(), line.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
    result_ = utf8::harmless(line);
    return result_.c_str();
  }

  static bool is_you(const Noun& noun) { return noun.flags & SPN_NOUN_YOU; }

  const Look* look_of(const Noun& noun) const {
    const Look* look = noun.flags & SPN_NOUN_UNSEEN ? nullptr : looks_.find(noun.look);
    return look != nullptr && look->name.size > 0 ? look : nullptr;
  }

  bool is_plural(const Noun& noun) const {
    const Look* look = look_of(noun);
    return look != nullptr && noun.count > 1 && look->grammar == SPN_COUNTABLE;
  }

  std::string words(const Noun& noun, spn_article article) const {
    if (is_you(noun)) return "you";
    const Look* look = look_of(noun);
    if (look == nullptr) return "something";
    std::string body = qualified(noun, *look);
    if (article == SPN_BARE || look->grammar == SPN_PROPER) return body;
    if (noun.count > 1) body = std::to_string(noun.count) + ' ' + body;
    if (article == SPN_DEFINITE || look->grammar == SPN_UNIQUE) return "the " + body;
    if (noun.count > 1 || look->grammar == SPN_MASS) return body;
    return std::string(indefinite_article(body)) + body;
  }

  std::string qualified(const Noun& noun, const Look& look) const {
    std::string body;
    if (noun.flags & SPN_NOUN_ELITE) body += "Elite ";
    if (noun.flags & SPN_NOUN_CURSED) body += "cursed ";
    if (noun.flags & SPN_NOUN_PLUS_KNOWN) body += signed_number(noun.plus) + ' ';
    const Affix* affix = affixes_.find(affix_of(noun));
    if (affix != nullptr && affix->before.size > 0) body.append(text(affix->before)) += ' ';
    if (!is_plural(noun)) {
      body += text(look.name);
    } else if (look.plural.size > 0) {
      body += text(look.plural);
    } else {
      body += regular_plural(text(look.name));
    }
    if (affix != nullptr && affix->after.size > 0) body.append(" ") += text(affix->after);
    if (noun.flags & SPN_NOUN_CHARGES_KNOWN) {
      body += " (" + std::to_string(noun.charges) + (noun.charges == 1 ? " charge)" : " charges)");
    }
    return body;
  }

  std::string expand(std::string_view pattern, const Phrase& phrase) const {
    std::string sentence;
    for (size_t close = pattern.find('}'); close != std::string_view::npos;
         close = pattern.find('}')) {
      const size_t open = pattern.rfind('{', close);
      const auto filled = open == std::string_view::npos
                              ? std::nullopt
                              : fill(pattern.substr(open + 1, close - open - 1), phrase);
      sentence += pattern.substr(0, filled ? open : close + 1);
      sentence += filled.value_or("");
      pattern.remove_prefix(close + 1);
    }
    return sentence += pattern;
  }

  // What stands for one pair of braces, if the language has a meaning for them.
  std::optional<std::string> fill(std::string_view blank, const Phrase& phrase) const {
    if (const size_t bar = blank.find('|'); bar != std::string_view::npos)
      return agree(blank.substr(0, bar), blank.substr(bar + 1), phrase);
    if (blank == "amount") return std::to_string(phrase.amount);
    if (blank == "total") return std::to_string(phrase.total);
    if (blank == "+amount") return signed_number(phrase.amount);
    if (blank == "+total") return signed_number(phrase.total);
    if (blank.empty() || blank[0] < 'A' || blank[0] > 'Z') return fill_noun(blank, phrase);
    std::string lowered(blank);
    lowered[0] = static_cast<char>(lowered[0] - 'A' + 'a');
    auto filled = fill_noun(lowered, phrase);
    if (filled) utf8::capitalise(*filled);
    return filled;
  }

  // {amount turn|turns} agrees with its number, and {hit|hits} with the subject.
  std::string agree(std::string_view first, std::string_view second, const Phrase& phrase) const {
    if (first.starts_with("amount ") || first.starts_with("total ")) {
      const int32_t number = first[0] == 'a' ? phrase.amount : phrase.total;
      const std::string_view unit = number == 1 ? first.substr(first.find(' ') + 1) : second;
      return std::to_string(number) + ' ' + std::string(unit);
    }
    return std::string(is_you(phrase.subject) || is_plural(phrase.subject) ? first : second);
  }

  std::optional<std::string> fill_noun(std::string_view blank, const Phrase& phrase) const {
    spn_article article = SPN_DEFINITE;
    if (blank.starts_with("a ") || blank.starts_with("bare ")) {
      article = blank[0] == 'a' ? SPN_INDEFINITE : SPN_BARE;
      blank.remove_prefix(blank.find(' ') + 1);
    }
    const bool owns = blank.ends_with("'s");
    if (owns) blank.remove_suffix(2);
    const Noun* noun = named(blank, phrase);
    if (noun == nullptr) return std::nullopt;
    std::string name = words(*noun, article);
    if (!owns) return name;
    if (is_you(*noun)) return "your";
    return name + (is_plural(*noun) && name.ends_with('s') ? "'" : "'s");
  }

  static const Noun* named(std::string_view role, const Phrase& phrase) {
    if (role == "subject") return &phrase.subject;
    if (role == "object") return &phrase.object;
    return role == "means" ? &phrase.means : nullptr;
  }

  Facet<Look> looks_;
  Facet<Message> messages_;
  Facet<Affix> affixes_{*this, optional};
  std::string result_;
};

}  // namespace spn::prose
