#include "editor/convert/reportview.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

namespace tw {
namespace {

/// A report on thousands of levels would take longer to list than to make.
constexpr std::size_t mostListedFindings = 1000;
constexpr int whatRole = Qt::UserRole;
constexpr int slotRole = Qt::UserRole + 1;

QString headingFor(Tone tone)
{
    switch (tone) {
    case Tone::Bad:
        return Tr::tr("Serious");
    case Tone::Warning:
        return Tr::tr("Noticeable");
    case Tone::Unknown:
        return Tr::tr("Minor");
    case Tone::Good:
        return Tr::tr("Added");
    }
    return {};
}

/// `findings` begin with the gravest.
QString headlineFor(const std::vector<Finding> &findings, const Bank &bank)
{
    const Tone worst = findings.empty() ? Tone::Good : findings.front().tone;
    if (worst == Tone::Good)
        return Tr::tr("Nothing is lost.");
    if (worst == Tone::Unknown)
        return Tr::tr("Only details are lost.");
    if (worst == Tone::Warning)
        return Tr::tr("Some things are dropped or changed.");
    std::set<Slot> harmed;
    for (const Finding &finding : findings) {
        if (finding.tone == Tone::Bad)
            harmed.insert(finding.concerned.begin(), finding.concerned.end());
    }
    std::erase_if(harmed, [&bank](Slot slot) { return !bank.find(slot); });
    if (bank.levels.size() == 1)
        return Tr::tr("The level changes seriously.");
    if (harmed.empty())
        return Tr::tr("Not every level is converted.");
    return Tr::tr("Serious changes in %1 of %2 levels.").arg(harmed.size()).arg(bank.levels.size());
}

QString winsFor(const Verdicts &verdicts, const Bank &bank)
{
    const std::size_t lost = verdicts.impossible.size() + verdicts.faulty.size();
    if (verdicts.winnable == 0 && lost == 0)
        return Tr::tr("The solver cannot tell whether the result can be won.");
    if (bank.count() == 1)
        return lost == 0 ? Tr::tr("The result can be won.") : QString();
    return Tr::tr("Can be won: %1. Cannot: %2. Not known: %3.")
        .arg(verdicts.winnable)
        .arg(lost)
        .arg(verdicts.unknown);
}

/// The levels that lose the most tiles and entities; empty unless there are several to compare.
QString worstHitIn(const BankConversion &conversion)
{
    constexpr std::size_t mostNamed = 3;
    std::map<Slot, std::int64_t> dropped;
    for (const Loss &loss : conversion.losses) {
        if (loss.slot && loss.kind == Loss::Kind::Dropped && !loss.places.empty())
            dropped[*loss.slot] += loss.count;
    }
    if (dropped.size() < 2)
        return {};
    std::vector<std::pair<Slot, std::int64_t>> ranked(dropped.begin(), dropped.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto &each) { return each.second; });
    QStringList names;
    for (const auto &[slot, count] : std::span(ranked).first(std::min(ranked.size(), mostNamed)))
        names.append(Tr::tr("%1 (%2)").arg(slotName(slot), QString::number(count)));
    return Tr::tr("Worst hit, by tiles and entities lost: %1.").arg(names.join(", "));
}

} // namespace

ReportView::ReportView()
    : m_headline(named(Tr::tr("Summary"), wrapped(headingLabel({})))),
      m_totals(named(Tr::tr("Totals"), wrapped(plainLabel()))),
      m_lines(listWidget(Tr::tr("What is dropped, changed or added"))),
      m_copy(pushButton(Tr::tr("Co&py Report"),
                        [this] { QGuiApplication::clipboard()->setText(text()); }))
{
    m_copy->setParent(this);
    m_lines->setWordWrap(true);
    m_lines->setTextElideMode(Qt::ElideNone);
    m_lines->setResizeMode(QListView::Adjust);
    m_lines->setIconSize(iconSizeFor(*this, 10));
    setLayout(columnLayout({m_headline, m_totals, {m_lines, 1}}, noMargins, metrics::gap));
    connect(m_lines, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *line) {
        Q_EMIT lossChosen(line ? line->data(whatRole).toString() : QString());
    });
    connect(m_lines, &QListWidget::itemClicked, this, [this](const QListWidgetItem *line) {
        if (const QVariant slot = line->data(slotRole); slot.isValid())
            Q_EMIT levelChosen(Slot{slot.toInt()});
    });
}

void ReportView::showReport(BankConversion conversion, Levels levels)
{
    m_conversion = std::move(conversion);
    m_verdicts.reset();
    m_judging.cancel();
    if (levels == Levels::Converted) {
        m_judging.start([bank = m_conversion.bank](
                            const std::stop_token &stop) { return verdictsOn(bank, stop); },
                        [this](Verdicts verdicts) {
                            m_verdicts = std::move(verdicts);
                            list();
                        });
    }
    list();
    m_lines->setVisible(levels == Levels::Converted || m_lines->count() > 0);
    m_totals->setVisible(levels == Levels::Converted);
}

void ReportView::showFailure(const Error &error)
{
    m_judging.cancel();
    m_conversion = {};
    showHeadline(Tone::Bad, Tr::tr("It cannot be converted."));
    m_totals->clear();
    m_lines->clear();
    m_lines->addItem(error.text());
}

void ReportView::showHeadline(Tone tone, const QString &text)
{
    QPalette colours;
    if (tone != Tone::Unknown)
        colours.setColor(QPalette::WindowText, colourOf(tone));
    m_headline->setPalette(colours);
    m_headline->setText(text);
}

void ReportView::list()
{
    const std::vector<Finding> findings = findingsOf(m_conversion, m_verdicts.value_or(Verdicts()));
    showHeadline(findings.empty() ? Tone::Good : findings.front().tone,
                 headlineFor(findings, m_conversion.bank));
    const QString wins = m_verdicts              ? winsFor(*m_verdicts, m_conversion.bank)
                         : m_judging.isRunning() ? Tr::tr("Trying to win…")
                                                 : QString();
    m_totals->setText((worstHitIn(m_conversion) + u'\n' + wins).trimmed());
    // The verdicts come later, and so does another level's preview. Neither may lose the user's
    // place.
    const int scrolled = m_lines->verticalScrollBar()->value();
    const QString chosen = m_lines->currentItem() ? m_lines->currentItem()->text() : QString();
    m_lines->clear();
    std::optional<Tone> group;
    for (const Finding &finding :
         std::span(findings).first(std::min(findings.size(), mostListedFindings))) {
        if (std::exchange(group, finding.tone) != finding.tone) {
            auto *heading = new QListWidgetItem(headingFor(finding.tone), m_lines);
            heading->setFont(m_headline->font());
            heading->setForeground(colourOf(finding.tone));
            heading->setFlags(Qt::ItemIsEnabled);
        }
        auto *line = new QListWidgetItem(swatchIcon(colourOf(finding.tone)), finding.text, m_lines);
        line->setData(whatRole, finding.what);
        if (finding.example)
            line->setData(slotRole, numberOf(*finding.example));
        if (finding.text == chosen)
            m_lines->setCurrentItem(line);
    }
    if (findings.size() > mostListedFindings)
        m_lines->addItem(Tr::tr("and %1 more").arg(findings.size() - mostListedFindings));
    m_lines->doItemsLayout();
    m_lines->verticalScrollBar()->setValue(scrolled);
}

QString ReportView::text() const
{
    QStringList lines{m_headline->text(), m_totals->text()};
    lines.removeAll(QString());
    for (int row = 0; row < m_lines->count(); ++row) {
        const QListWidgetItem &line = *m_lines->item(row);
        lines.append((line.data(whatRole).isValid() ? "- " : "\n") + line.text());
    }
    if (m_conversion.bank.levels.size() > 1 && !m_conversion.losses.empty()) {
        lines.append(u'\n' + Tr::tr("Level by level"));
        for (const Loss &loss : m_conversion.losses)
            lines.append("- " + lossText(loss));
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace tw
