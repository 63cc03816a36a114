#pragma once

#include <QTextBrowser>

namespace wj {

/// Shows one page of the manual, with its pictures scaled to fit.
class ManualPage : public QTextBrowser
{
    Q_OBJECT
public:
    ManualPage();

    void open(const QString &file);
    /// Marks these words here, and on each page that is opened later.
    void mark(const QStringList &words);
    /// Scrolls to a passage, and makes the marks in it stand out.
    void showPassage(int begin, int end);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void dress(const QUrl &url);
    void fitPictures();
    void drawMarks();

    QUrl m_url; ///< source() is still the old one while sourceChanged is sent
    QStringList m_words;
    int m_begin = 0;
    int m_end = 0;
};

} // namespace wj
