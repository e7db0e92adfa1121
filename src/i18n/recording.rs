//! Errors of `--record`.

phrases! {
    recording_extension_error(path) => "cannot record to {path}: the name must end in .gif, .cast, .png or .svg", "无法录制到 {path}：文件名必须以 .gif、.cast、.png 或 .svg 结尾";
    write_recording_error(path) => "cannot write {path}", "无法写入 {path}";
    invalid_size_error(text, min, max) => "--size must be from {min} to {max}, not \"{text}\"", "--size 必须在 {min} 到 {max} 之间，不能是“{text}”";
    image_too_large_error(size, max) => "a picture of {size} pixels is past the limit of {max} million; lower --font-size or --size", "{size} 像素的图片超过了 {max} 百万像素的上限；请减小 --font-size 或 --size";
    unknown_script_word_error(word, names) => "--keys has the unknown word \"{word}\"; use a character, a number, a wait such as 2s, or one of: {names}", "--keys 中有不认识的词“{word}”；可以用单个字符、数字、等待时间（如 2s），或：{names}";
    script_too_long_error(time) => "--keys would last {time}, past the limit of 10 minutes; shorten its waits", "--keys 将持续 {time}，超过了 10 分钟的上限；请缩短等待时间";
    recording_too_long_error(time, speed, until) => "this would last {time}, past the limit of 10 minutes; use --duration 20, --speed {speed} or --until {until}", "这将持续 {time}，超过了 10 分钟的上限；可以用 --duration 20、--speed {speed} 或 --until {until}";
    once_requires_gif_error => "--once is for a GIF; nothing else that is recorded loops", "--once 只用于 GIF；其他格式不会循环播放";
    still_image_option_error(option) => "{option} is for a .gif or a .cast; choose the moment of a still with --at or --keys", "{option} 只用于 .gif 或 .cast；静态图片请用 --at 或 --keys 选择时刻";
    record_at_now_error => "--at now would make each recording differ; give a number or a percentage", "--at now 会让每次录制都不同；请给出步数或百分比";
}
