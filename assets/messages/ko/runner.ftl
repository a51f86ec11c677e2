runner-compile-error = 컴파일 에러
runner-compile-error-at = 컴파일 에러: { $place }
runner-no-such-file = { $name } 파일이 없습니다
runner-unreadable = { $name } 파일을 읽을 수 없습니다: { $cause }
runner-unknown-language = { $name } 파일의 실행 방법을 알 수 없습니다. .py, .c, .cpp, .java, .js, .rs 파일이나 실행 파일을 주거나, -- 뒤에 실행 명령을 적어 주세요
runner-missing-tool = { $language } 실행 환경이 설치되어 있지 않거나 PATH에 없습니다 (찾아본 명령: { $tools })
runner-no-such-command = { $name } 명령을 찾을 수 없습니다 (셸을 거치지 않으므로 단어마다 따로 적어 주세요)
runner-cannot-start = { $name } 실행에 실패했습니다: { $cause }
runner-source-and-command = 소스 파일과 -- 뒤의 명령 중 하나만 적어 주세요
runner-bad-seconds = { $flag }에는 2나 0.5처럼 0~{ $most } 사이의 초를 적어 주세요 (받은 값: "{ $value }")
runner-zero-timeout = --timeout은 0보다 커야 합니다

runner-bad-memory = { $signal }: 배열 범위를 벗어났거나 재귀가 끝나지 않습니다
runner-division = { $signal }: 0으로 나누었습니다
runner-signal = 강제 종료됨 ({ $signal })
runner-status = 종료 코드 { $status }
runner-memory = 메모리를 { $megabytes } MB 넘게 써서 실행을 멈췄습니다

runner-limits-unpublished = 이 문제의 채점 제한은 알려져 있지 않아 백준의 제한을 적용했습니다. 실제 채점은 더 넉넉할 수 있습니다.
runner-limits-shorter = 실제 채점보다 엄격한 제한입니다. 채점 서버의 제한 시간은 { $seconds }초입니다.
runner-limits-unknown-language = 언어를 알 수 없어 C++의 제한을 적용했습니다. Java, Python, JavaScript는 제한이 더 넉넉하니 소스 파일로 검사해 보세요.
runner-limits-pypy = PyPy3로 제출하면 제한 시간은 같고 대개 더 빠릅니다. PyPy3로 검사하기: gridstep check -- pypy3 파일
