mod logs;
mod texts;
