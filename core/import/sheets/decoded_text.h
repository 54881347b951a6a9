#pragma once

#include <QStringDecoder>
#include <QStringEncoder>

#include <istream>
#include <optional>

namespace plumbline {

/// Turns a stream into UTF-8, a piece at a time. Throws a Question at bytes that the encoding cannot hold.
class DecodedText {
public:
    /// The encoding is for text that is not plainly Unicode.
    DecodedText(std::istream& input, const std::optional<std::string>& encoding);

    bool atEnd() const { return m_bytes.empty(); }
    std::size_t pendingBytes() const { return m_bytes.size(); }
    std::string next();

    /// The given encoding, if it was used.
    const std::optional<std::string>& encoding() const { return m_encoding; }
    /// Whether zero bytes have followed the text.
    bool isPadded() const { return m_padded; }

private:
    void fill();

    std::istream& m_input;
    std::string m_bytes;
    std::optional<std::string> m_encoding;
    std::optional<QStringDecoder> m_decoder; ///< Made in place: Qt 6.4 loses the errors of one that is moved.
    QStringEncoder m_encoder{QStringConverter::Utf8};
    qsizetype m_lines = 0;
    bool m_padded = false;
};

} // namespace plumbline
