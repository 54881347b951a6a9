#include "core/project/storage/json_tree.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <unordered_map>

namespace plumbline {
namespace {

class TreeWriter {
public:
    JsonTree take() { return std::move(m_tree); }

    void operator()(const Bundle& bundle) { std::visit(*this, bundle.content()); }
    void operator()(std::monostate /*nothing*/) { m_tree.text += "null"; }
    void operator()(bool flag) { m_tree.text += flag ? "true" : "false"; }
    void operator()(std::int64_t number) { m_tree.text += std::to_string(number); }
    void operator()(double number) {
        const std::string digits = fmt::format("{}", number);
        if (!std::isfinite(number)) {
            m_tree.text += R"({"$real":")" + digits + "\"}";
        } else {
            m_tree.text += digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
        }
    }
    void operator()(const std::string& text) {
        m_tree.text += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
    void operator()(const Bundle::Reals& reals) {
        m_tree.text += fmt::format(R"({{"$reals":[{},{},{}]}})", place(*reals.values, m_tree.reals),
                                   reals.rows, reals.columns);
    }
    void operator()(const Bundle::Integers& integers) {
        m_tree.text +=
            fmt::format(R"({{"$integers":[{},{}]}})", place(*integers, m_tree.integers), integers->size());
    }
    void operator()(const Shared<Bundle::List>& list) {
        m_tree.text += '[';
        for (const Bundle& item : *list) {
            (*this)(item);
            m_tree.text += ',';
        }
        close(']');
    }
    void operator()(const Shared<Bundle::Map>& map) {
        m_tree.text += '{';
        for (const auto& [key, item] : *map) {
            (*this)(key.starts_with('$') ? '$' + key : key);
            m_tree.text += ':';
            (*this)(item);
            m_tree.text += ',';
        }
        close('}');
    }

private:
    void close(char bracket) {
        if (m_tree.text.back() == ',') {
            m_tree.text.pop_back();
        }
        m_tree.text += bracket;
    }

    template <class T>
    std::int64_t place(const std::vector<T>& values, FlatStore& store) {
        const auto [start, isNew] = m_starts.emplace(&values, store.length);
        if (isNew) {
            store.pieces.emplace_back(reinterpret_cast<const char*>(values.data()),
                                      values.size() * sizeof(T));
            store.length += std::ssize(values);
        }
        return start->second;
    }

    JsonTree m_tree;
    std::unordered_map<const void*, std::int64_t> m_starts;
};

/// Builds the bundle as the parser goes, with no JSON document in between.
class TreeReader final : public nlohmann::json::json_sax_t {
public:
    TreeReader(const ArraySource<double>& reals, const ArraySource<std::int64_t>& integers)
        : m_reals(reals), m_integers(integers) {}

    Bundle root() const { return m_open.front().items.front(); }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(std::int64_t number) override { return add(number); }
    bool number_unsigned(std::uint64_t number) override {
        return std::in_range<std::int64_t>(number) && add(static_cast<std::int64_t>(number));
    }
    bool number_float(double number, const std::string& /*digits*/) override { return add(number); }
    bool string(std::string& text) override { return add(std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool key(std::string& name) override {
        m_open.back().keys.push_back(std::move(name));
        return true;
    }
    bool end_array() override { return add(Shared(close().items)); }
    bool end_object() override {
        Level level = close();
        if (level.keys.size() == 1 && level.keys[0].starts_with('$') && !level.keys[0].starts_with("$$")) {
            return add(special(level.keys[0], level.items[0]));
        }
        Bundle::Map map;
        for (std::size_t i = 0; i < level.keys.size(); ++i) {
            map.emplace_hint(map.end(), level.keys[i].substr(level.keys[i].starts_with('$') ? 1 : 0),
                             level.items[i]);
        }
        return add(Shared(std::move(map)));
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

private:
    struct Level {
        std::vector<std::string> keys;
        Bundle::List items;
    };
    static constexpr std::size_t deepest = 100;

    bool open() {
        m_open.emplace_back();
        return m_open.size() <= deepest;
    }
    Level close() {
        Level level = std::move(m_open.back());
        m_open.pop_back();
        return level;
    }
    bool add(Bundle::Content content) {
        m_open.back().items.emplace_back(std::move(content));
        return true;
    }

    Bundle::Content special(std::string_view tag, const Bundle& value) const {
        if (tag == "$real") {
            const auto& digits = value.as<std::string>();
            double number = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), number);
            requireIntact(!std::isfinite(number), "number");
            return number;
        }
        const Bundle::List& place = *value.as<Shared<Bundle::List>>();
        const auto field = [&](std::size_t i) {
            const auto number = place[i].as<std::int64_t>();
            requireIntact(number >= 0 && std::in_range<std::int32_t>(number), "array place");
            return number;
        };
        if (tag == "$integers" && place.size() == 2) {
            return m_integers(field(0), field(1));
        }
        requireIntact(tag == "$reals" && place.size() == 3, "array");
        return Bundle::Reals{m_reals(field(0), field(1) * field(2)), field(1), field(2)};
    }

    const ArraySource<double>& m_reals;
    const ArraySource<std::int64_t>& m_integers;
    std::vector<Level> m_open{1};
};

} // namespace

JsonTree toJsonTree(const Bundle& bundle) {
    TreeWriter writer;
    writer(bundle);
    return writer.take();
}

Bundle fromJsonTree(std::string_view text, const ArraySource<double>& reals,
                    const ArraySource<std::int64_t>& integers) {
    TreeReader reader(reals, integers);
    requireIntact(nlohmann::json::sax_parse(text, &reader), "tree");
    return reader.root();
}

} // namespace plumbline
