#include "core/import/sheets/decoded_text.h"

#include "core/import/question.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

/// Valid UTF-8 with letters that no other encoding gives by chance, as 水位 in GB18030 gives "ˮλ".
bool isPlainlyUtf8(std::string_view bytes) {
    static const QRegularExpression telling(R"([\x{a0}-\x{17f}\x{800}-\x{d7ff}]|[\x{400}-\x{45f}]{3})");
    QStringDecoder decoder(QStringConverter::Utf8);
    const QString text = decoder.decode(QByteArrayView(bytes.data(), std::ssize(bytes)));
    return !decoder.hasError() && text.contains(telling);
}

} // namespace

DecodedText::DecodedText(std::istream& input, const std::optional<std::string>& encoding) : m_input(input) {
    fill();
    const auto marked = QStringConverter::encodingForData(m_bytes);
    if (marked || !encoding || isPlainlyUtf8(m_bytes)) {
        m_decoder.emplace(marked.value_or(QStringConverter::Utf8));
    } else if (m_encoding = encoding; !m_decoder.emplace(encoding->c_str()).isValid()) {
        throw Question(Question::Topic::Encoding,
                       Message::tr("\"%1\" is not a known encoding.").arg(*encoding));
    }
}

std::string DecodedText::next() {
    QString text = m_decoder->decode(m_bytes);
    const qsizetype end = m_padded ? 0 : text.indexOf(QChar::Null);
    if (end >= 0 && text.count(QChar::Null) != text.size() - end) {
        throw Question(Question::Topic::Encoding,
                       Message::tr("It has zero bytes in line %1: it is UTF-16 without a byte-order mark, or "
                                   "it is no text.")
                           .arg(m_lines + text.left(end).count(u'\n') + 1));
    }
    if (m_decoder->hasError()) {
        const qsizetype fault = text.indexOf(QChar::ReplacementCharacter);
        throw Question(Question::Topic::Encoding, Message::tr("Line %1 is not in the encoding %2.")
                                                      .arg(m_lines + text.left(fault).count(u'\n') + 1)
                                                      .arg(m_encoding.value_or(m_decoder->name())));
    }
    m_padded = end >= 0;
    text.truncate(m_padded ? end : text.size());
    m_lines += text.count(u'\n');
    fill();
    return QByteArray(m_encoder.encode(text)).toStdString();
}

void DecodedText::fill() {
    m_bytes.resize(std::size_t{1} << 18);
    m_bytes.resize(m_input.read(m_bytes.data(), std::ssize(m_bytes)).gcount());
    if (m_input.bad()) {
        throw Error(Message::tr("It could not be read to its end. Copy it to this computer and try again."));
    }
}

} // namespace plumbline
