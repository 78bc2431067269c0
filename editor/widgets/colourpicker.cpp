#include "editor/widgets/colourpicker.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QRegularExpressionValidator>

namespace tw {
namespace {

QColor colourFromHex(const QString &text)
{
    const QString digits = text.trimmed().remove(u'#');
    return digits.size() == 6 ? QColor(digits.toUInt(nullptr, 16)) : QColor();
}

} // namespace

ColourPicker::ColourPicker()
    : m_channels(new ChannelEditor(ChannelEditor::Scale::rgb(255))), m_swatch(plainLabel()),
      m_hex(named(Tr::tr("Hex"), new QLineEdit)),
      m_hexRow(rowLayout({m_swatch, plainLabel(Tr::tr("Hex")), {m_hex, 1}}))
{
    m_swatch->setFrameShape(QFrame::StyledPanel);
    m_swatch->setScaledContents(true);
    m_swatch->setFixedSize(38, m_hex->sizeHint().height());
    m_hex->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(\s*#?[0-9a-fA-F]{0,6}\s*)"), this));

    setLayout(columnLayout({m_channels, m_hexRow}, noMargins, 3));

    connect(m_channels, &ChannelEditor::edited, this, [this] {
        m_colour = m_channels->scale().colourOf(m_channels->channels());
        showColour();
        Q_EMIT edited();
    });
    connect(m_hex, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (const QColor typed = colourFromHex(text); typed.isValid()) {
            setColour(typed);
            Q_EMIT edited();
        }
    });
    connect(m_hex, &QLineEdit::editingFinished, this, [this] {
        showColour();
        Q_EMIT finished();
    });
    connect(m_channels, &ChannelEditor::finished, this, &ColourPicker::finished);
    showColour();
}

void ColourPicker::setScale(ChannelEditor::Scale scale)
{
    m_channels->setScale(std::move(scale));
    m_channels->setChannels(m_channels->scale().channelsOf(m_colour));
    showColour();
}

void ColourPicker::setColour(const QColor &colour)
{
    m_colour = colour;
    if (m_channels->scale().colourOf(m_channels->channels()) != colour)
        m_channels->setChannels(m_channels->scale().channelsOf(colour));
    showColour();
}

void ColourPicker::suggestChannels(ChannelEditor::Channels channels)
{
    if (m_channels->scale().colourOf(channels) == m_colour)
        m_channels->setChannels(channels);
}

void ColourPicker::showColour()
{
    QPixmap patch(1, 1);
    patch.fill(m_colour);
    m_swatch->setPixmap(patch);
    if (colourFromHex(m_hex->text()) != m_colour)
        m_hex->setText(m_colour.name().mid(1));
}

} // namespace tw
