#include "editor/widgets/colourpicker.h"

#include "editor/widgets/colourtext.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QRegularExpression>
#include <QStackedLayout>

namespace tw {

ColourPicker::ColourPicker()
    : m_channels(new ChannelEditor(ChannelEditor::Scale::rgb(255))), m_swatch(plainLabel()),
      m_hex(named(Tr::tr("Hex"), new QLineEdit)),
      m_hexRow(
          rowLayout({m_swatch, plainLabel(Tr::tr("Hex")), {m_hex, 1}}, noMargins, metrics::gap)),
      m_complaint(named(Tr::tr("Why that is no colour"), hintLabel())), m_notes(new QStackedLayout)
{
    const int height = scaledWithText(*this, metrics::row);
    m_swatch->setFrameShape(QFrame::StyledPanel);
    m_swatch->setScaledContents(true);
    m_swatch->setFixedSize(38, height);
    m_hex->setFixedHeight(height);
    m_hex->setToolTip(Tr::tr("Write it as 0000ff, #00f or 0, 0, 255."));
    m_complaint->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_notes->addWidget(m_complaint);
    QWidget *notes = widgetWith(m_notes);
    notes->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);

    setLayout(columnLayout({m_channels, m_hexRow, notes}, noMargins, 3));

    connect(m_channels, &ChannelEditor::edited, this, [this] {
        m_colour = m_channels->scale().colourOf(m_channels->channels());
        m_beforeTyping.reset();
        showColour();
        Q_EMIT edited();
    });
    connect(m_channels, &ChannelEditor::finished, this, &ColourPicker::finished);
    connect(m_hex, &QLineEdit::textEdited, this, &ColourPicker::takeTyped);
    connect(m_hex, &QLineEdit::editingFinished, this, &ColourPicker::finishTyping);
    new EventFilter(m_hex, this, [this](QObject *, QEvent &event) {
        if (event.type() != QEvent::KeyPress || !m_beforeTyping
            || static_cast<QKeyEvent &>(event).key() != Qt::Key_Escape)
            return false;
        take(*m_beforeTyping);
        m_beforeTyping.reset();
        showColour();
        return true;
    });
    showColour();
}

void ColourPicker::setFooter(QWidget *footer)
{
    m_notes->setCurrentIndex(m_notes->addWidget(footer));
    QWidget *notes = m_notes->parentWidget();
    notes->setFixedHeight(std::max(notes->minimumHeight(), footer->minimumHeight()));
}

void ColourPicker::setScale(ChannelEditor::Scale scale)
{
    m_channels->setScale(std::move(scale));
    m_channels->setChannels(m_channels->scale().channelsOf(m_colour));
}

void ColourPicker::setColour(const QColor &colour)
{
    if (std::exchange(m_colour, colour) != colour)
        m_beforeTyping.reset();
    showChannels();
    showColour();
}

void ColourPicker::suggestChannels(ChannelEditor::Channels channels)
{
    if (m_channels->scale().colourOf(channels) == m_colour)
        m_channels->setChannels(channels);
}

void ColourPicker::takeTyped()
{
    static const QRegularExpression shortHex(R"(^\s*(#|0x)?[0-9a-f]{3}\s*$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString text = m_hex->text();
    const bool isOneKey = text.size() <= 1 || std::abs(text.size() - m_lastText.size()) == 1;
    m_lastText = text;
    m_beforeTyping = m_beforeTyping.value_or(m_colour);
    const Result<QColor> typed = colourFromText(text);
    // Three digits that are being typed are mostly the first half of six.
    if (typed && !(isOneKey && shortHex.match(text).hasMatch()))
        take(*typed);
    complain(typed ? QString() : typed.error().cause, !isOneKey);
}

void ColourPicker::finishTyping()
{
    if (m_beforeTyping) {
        // A wrong text stays to be mended, but leaves no colour that it passed on the way.
        const Result<QColor> typed = colourFromText(m_hex->text());
        take(typed ? *typed : *m_beforeTyping);
        if (typed)
            m_beforeTyping.reset();
        else
            complain(typed.error().cause, true);
    }
    showColour();
    Q_EMIT finished();
}

void ColourPicker::take(const QColor &colour)
{
    if (std::exchange(m_colour, colour) == colour)
        return;
    showChannels();
    showColour();
    Q_EMIT edited();
}

void ColourPicker::showChannels()
{
    if (m_channels->scale().colourOf(m_channels->channels()) != m_colour)
        m_channels->setChannels(m_channels->scale().channelsOf(m_colour));
}

void ColourPicker::showColour()
{
    QPixmap patch(1, 1);
    patch.fill(m_colour);
    m_swatch->setPixmap(patch);
    if (m_beforeTyping)
        return;
    m_lastText = m_colour.name().mid(1);
    if (m_hex->text() != m_lastText)
        m_hex->setText(m_lastText);
    complain({}, false);
}

/// Faint while the text may still be on its way to a colour.
void ColourPicker::complain(const QString &why, bool isFinal)
{
    QPalette colours;
    if (isFinal)
        colours.setColor(m_complaint->foregroundRole(), colourOf(Tone::Bad));
    m_complaint->setPalette(colours);
    m_complaint->setText(why);
    m_hex->setAccessibleDescription(why);
    m_notes->setCurrentIndex(why.isEmpty() ? m_notes->count() - 1 : 0);
}

} // namespace tw
